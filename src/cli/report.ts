import type { Note, Severity } from '../code/types';
import { counted } from '../filters/wording';

/** Control characters, and the marks that break a line or turn it round. */
const UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** Names and paths come from the user's files, and a terminal would obey what is in them. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function byPlace(a: Note, b: Note): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

export function jsonReport(notes: readonly Note[]): string {
  const findings = notes.map(({ rule, severity, file, line, text }) => ({
    rule,
    severity,
    file,
    line,
    text,
  }));
  return JSON.stringify({ findings }, null, 2).split('\n').map(printable).join('\n');
}

export function findingLine({ rule, severity, file, line, text }: Note): string {
  return printable(`${file}:${line}: ${severity}: ${text} [${rule}]`);
}

export function summaryLine(findings: readonly Note[], filters: number, files: number): string {
  const severities: Severity[] = ['error', 'warning', 'hint'];
  const counts = severities.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? counted(length, severity, `${severity}s`) : [];
  });
  const checked = `${counted(filters, 'distinct filter', 'distinct filters')} in ${counted(files, 'file', 'files')}`;
  return `Checked ${checked}: ${counts.join(', ') || 'all is well'}.`;
}
