import { Pin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../../browser/notices';
import { keepLastRun, keepRun, removeRuns } from '../../../editor/actions/trials';
import { isEditedUnderway } from '../../../scene/trials/setup';
import { IconButton } from '../../kit/Button';
import { useEditor, useWork } from '../../page-context';
import { readingText } from '../measures';
import { RESTART_ADVICE } from './comparison';
import { axisHeading, type TrialRow, type TrialTable } from './table';
import styles from './Trials.module.css';

/** The CSV file has them all. */
const MOST_CHANGED = 3;

function cellText(value: number | null): string {
  return value === null ? '–' : readingText(value);
}

/** What to do next, or what makes the comparison unfair. */
function advice({ rows, changes }: TrialTable): string | null {
  if (rows.length === 0) return 'Play, and the run appears here.';
  if (rows.length === 1) return 'For the next trial, Restart, change one value and play.';
  if (changes.other)
    return 'These runs differ in more than values, such as a cut, a drag or a body.';
  if (changes.count > 1) return 'These runs differ in more than one value.';
  const unplaced = rows.some((row) => row.measured !== null && (row.x === null || row.y === null));
  return unplaced ? 'A run with 1/0 or the root of a negative number has no point.' : null;
}

function rowName({ number, kept, passing }: TrialRow): string {
  if (passing) return 'Last';
  return kept ? String(number) : 'Now';
}

/** Keeps a run, or removes one that is kept. */
function RowButton({ row }: { readonly row: TrialRow }): ReactNode {
  const editor = useEditor();
  const keep = row.passing ? keepLastRun : keepRun;
  if (row.passing || !row.kept) {
    const label = row.passing ? 'Keep the last run' : 'Keep run';
    return <IconButton small icon={Pin} label={label} onClick={() => attempt(keep(editor))} />;
  }
  const remove = (): void => attempt(removeRuns(editor, [row.number]));
  return <IconButton small icon={X} label={`Remove run ${row.number}`} onClick={remove} />;
}

export function TrialRows({ table }: { readonly table: TrialTable }): ReactNode {
  const edited = useWork(({ run }) => isEditedUnderway(run));
  const { measured, y } = table;
  const changed = table.changed.slice(0, MOST_CHANGED);
  const transformed = y.label !== measured.label;
  const headings = [
    'Run',
    ...changed.map(({ fullLabel, unit }) => axisHeading(fullLabel, unit)),
    ...[measured, ...(transformed ? [y] : [])].map(({ label, unit }) => axisHeading(label, unit)),
  ];
  return (
    <section aria-label="Trials" tabIndex={0} className={styles.rows}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <tr key={row.number} aria-current={row.now || undefined}>
              <th scope="row">{rowName(row)}</th>
              {changed.map((_, at) => (
                <td key={at}>{cellText(row.changed[at]!)}</td>
              ))}
              {row.problem ? (
                <td colSpan={transformed ? 2 : 1} className={styles.muted}>
                  {row.problem}
                </td>
              ) : (
                <>
                  <td>{cellText(row.measured)}</td>
                  {transformed && <td>{cellText(row.y)}</td>}
                </>
              )}
              <td>
                <RowButton row={row} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.muted}>{edited ? RESTART_ADVICE : advice(table)}</p>
    </section>
  );
}
