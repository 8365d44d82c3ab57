import { Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Menu.module.css';
import { Popover, type PopoverProps } from './Popover';
import { moveFocus } from './roving-focus';

interface MenuProps extends Pick<PopoverProps, 'trigger' | 'label' | 'side' | 'align'> {
  readonly children: ReactNode;
}

export function Menu(props: MenuProps): ReactNode {
  return (
    <Popover
      role="menu"
      className={styles.menu}
      onKeyDown={(event) => moveFocus(event, '[role^=menuitem]:enabled')}
      {...props}
    />
  );
}

function focusFirst(items: HTMLElement | null): void {
  items?.querySelector('button')!.focus({ preventScroll: true });
}

/** Around items that are fetched. The menu was open, and had nothing to focus, before they came. */
export function LateItems({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div ref={focusFirst} role="none">
      {children}
    </div>
  );
}

interface MenuItemProps {
  readonly onSelect: () => void;
  readonly icon?: LucideIcon;
  readonly shortcut?: string;
  /** Given, the item is a checkbox and leaves the menu open. */
  readonly checked?: boolean;
  /** With `checked`: one choice of several, which closes the menu. */
  readonly radio?: boolean;
  /** Whether choosing it closes the menu, where that is not as above. */
  readonly closes?: boolean;
  readonly disabled?: boolean;
  readonly danger?: boolean;
  readonly children: ReactNode;
}

export function MenuItem({
  onSelect,
  icon: Icon,
  shortcut,
  checked,
  radio = false,
  closes = radio || checked === undefined,
  disabled,
  danger,
  children,
}: MenuItemProps): ReactNode {
  const checkable = radio ? 'menuitemradio' : 'menuitemcheckbox';
  const role = checked === undefined ? 'menuitem' : checkable;
  return (
    <button
      type="button"
      role={role}
      aria-checked={checked}
      tabIndex={-1}
      disabled={disabled}
      className={classes(styles.item, danger && styles.danger)}
      onClick={({ currentTarget }) => {
        if (closes) currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
        onSelect();
      }}
    >
      {Icon && <Icon size={16} aria-hidden />}
      <span className={styles.text}>{children}</span>
      {checked !== undefined && <Check size={16} aria-hidden className={styles.check} />}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

export function MenuSeparator(): ReactNode {
  return <hr className={styles.separator} />;
}
