import { ChevronDown, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { copyText } from '../../browser/copy-text';
import { notify } from '../../browser/notices';
import { FORCE_NAMES, unknownKinds } from '../../canvas/layers/free-body/figures';
import { isSame } from '../../scene/model/same';
import { type View, viewBody } from '../../scene/view/view';
import { useLiveView } from '../inspector/use-live-view';
import { Button, IconButton } from '../kit/Button';
import { usePhoneLayout } from '../kit/media';
import { useWork } from '../page-context';
import { FORCE_COLUMNS, type ForceRow, forceRows, forceTableText } from './force-table';
import styles from './ForcesCard.module.css';
import { NoTrueFigure } from './NoTrueFigure';

async function copyTable(rows: readonly ForceRow[]): Promise<void> {
  const copied = await copyText(forceTableText(rows));
  if (copied) notify('info', 'The forces are copied, ready for a spreadsheet.');
  else notify('info', 'The clipboard is not available here. Select the table and copy it.');
}

interface ForceTableProps {
  readonly title: string;
  readonly rows: readonly ForceRow[];
}

function ForceTable({ title, rows }: ForceTableProps): ReactNode {
  return (
    <table aria-label={title} className={styles.table}>
      <thead>
        <tr>
          {FORCE_COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value, column) => (
              <td key={FORCE_COLUMNS[column + 1]}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The names of the unknown forces. While time runs they stay, or they would blink with each contact. */
function useUnknown(view: View): readonly string[] {
  const playing = useWork((work) => work.playing);
  const { diagram, settings } = view;
  const now = {
    subject: `${settings.world.engine} ${diagram?.id}`,
    names: diagram ? unknownKinds(diagram).map((kind) => FORCE_NAMES[kind]) : [],
  };
  const [shown, setShown] = useState(now);
  const holds = playing && now.subject === shown.subject && now.names.length <= shown.names.length;
  if (!holds && !isSame(now, shown)) setShown(now);
  return shown.names;
}

/** Names the body of the free-body diagram, and unfolds into its figures as text. */
export function ForcesCard(): ReactNode {
  const view = useLiveView();
  const [open, setOpen] = useState(false);
  const unknown = useUnknown(view);
  // On a phone the notice would cover the scene, so it folds away with the table.
  const noticeFolded = usePhoneLayout() && !open;
  const { diagram } = view;
  if (!diagram) return <p className={styles.empty}>Select a body to see its forces</p>;
  const title = `Forces on ${viewBody(view, diagram.id)!.label || diagram.id}`;
  const rows = forceRows(view, diagram);
  return (
    <section aria-label="Free-body diagram" className={styles.card}>
      <div className={styles.head}>
        <Button small variant="ghost" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span>{noticeFolded && unknown.length > 0 ? `${title}: some unknown` : title}</span>
          <ChevronDown aria-hidden />
        </Button>
        {open && (
          <IconButton
            small
            icon={Copy}
            label="Copy the forces"
            onClick={() => void copyTable(rows)}
          />
        )}
      </div>
      {open && <ForceTable title={title} rows={rows} />}
      {!noticeFolded && <NoTrueFigure of={unknown} className={styles.caveat} />}
    </section>
  );
}
