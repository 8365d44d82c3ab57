import type { ReactNode } from 'react';
import { attempt } from '../browser/notices';
import { switchEngine } from '../editor/actions/settings';
import { PRECISE_ENGINE } from '../engines/catalogue';
import { Button } from './kit/Button';
import { Callout } from './kit/Callout';
import { useEditor } from './page-context';

interface EngineCaveatProps {
  readonly caveat: string | undefined;
  readonly className?: string;
}

/** What the scene's engine gets wrong here, if anything, with the offer of the precise one. */
export function EngineCaveat({ caveat, className }: EngineCaveatProps): ReactNode {
  const editor = useEditor();
  if (!caveat) return null;
  const offer = (
    <Button small onClick={() => attempt(switchEngine(editor, PRECISE_ENGINE))}>
      Use the precise engine
    </Button>
  );
  return (
    <Callout kind="info" action={offer} className={className}>
      {caveat}
    </Callout>
  );
}
