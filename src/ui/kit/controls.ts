/** Where keys make text. */
export const TYPED_IN =
  'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=color])';

/** On a button that is meant to be pressed again and again, such as Step. Each press then counts. */
export const REPEATS = { 'data-repeats': '' } as const;

const CONTROL =
  'button, summary, label, input, select, textarea, a[href], [role=checkbox], [tabindex]';

/** What a press on the target works: the control around it, or else the target itself. */
export function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  const control = target.closest(CONTROL) ?? target;
  return control instanceof HTMLLabelElement ? (control.control ?? control) : control;
}
