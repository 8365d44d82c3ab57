import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { copyText } from '../../browser/copy-text';
import { notify } from '../../browser/notices';
import { IconButton } from '../kit/Button';

interface CopyButtonProps {
  /** It is on show beside the button. */
  readonly text: string;
  readonly label: string;
}

export function CopyButton({ text, label }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    if (await copyText(text)) setCopied(text);
    else notify('info', 'The clipboard is not available here. Select the text to copy it.');
  }
  return (
    <IconButton
      small
      icon={copied === text ? Check : Copy}
      label={copied === text ? 'Copied' : label}
      aria-live="polite"
      onClick={() => void copy()}
      onBlur={() => setCopied(undefined)}
    />
  );
}
