/** An opening line that asks a question, and a formula on the line after it. */
const LEAD = /^.*\?(\n.* = .*)?(?=\n)/;

/** The start of the notes that is worth setting off, if any. */
export function notesLead(notes: string): string {
  return LEAD.exec(notes)?.[0] ?? '';
}
