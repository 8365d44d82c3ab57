import type { ReactNode } from 'react';
import { attempt } from '../browser/notices';
import { changeSetting } from '../editor/actions/settings';
import type { Editor } from '../editor/editor';
import { PRECISE_ENGINE } from '../engines/catalogue';
import { Button } from './kit/Button';
import { Callout } from './kit/Callout';
import { useEditor, useIsRecording, useIsVisitor } from './page-context';

interface EngineCaveatProps {
  readonly caveat: string | undefined;
  readonly className?: string;
}

/** Textbook figures are promised only with `fine`. */
function makePrecise(editor: Editor): Promise<void> {
  return changeSetting(editor, 'change of engine', 'world', (world) => ({
    ...world,
    engine: PRECISE_ENGINE,
    fine: true,
  }));
}

/** What the scene's engine gets wrong here, if anything, with the offer of the precise one. */
export function EngineCaveat({ caveat, className }: EngineCaveatProps): ReactNode {
  const editor = useEditor();
  const visitor = useIsVisitor();
  const recorded = useIsRecording();
  if (!caveat) return null;
  const offer = (
    <Button small onClick={() => attempt(makePrecise(editor))}>
      Use the precise engine
    </Button>
  );
  return (
    <Callout kind="info" action={!visitor && !recorded && offer} className={className}>
      {caveat}
    </Callout>
  );
}
