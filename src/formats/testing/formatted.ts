import { format } from 'oxfmt';
import style from '../../../.oxfmtrc.json' with { type: 'json' };

/** The text as `npm run format` would leave it in a file of that name. */
export async function formatted(fileName: string, text: string): Promise<string> {
  const { code, errors } = await format(fileName, text, style);
  if (errors.length > 0) throw new Error(`${fileName}: ${errors[0]!.message}`);
  return code;
}
