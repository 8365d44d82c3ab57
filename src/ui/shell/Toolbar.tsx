import { Fragment, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { type ToolName, uiStore } from '../../canvas/state/canvas-state';
import { classes } from '../kit/classes';
import { Menu, MenuItem } from '../kit/Menu';
import { moveFocus } from '../kit/roving-focus';
import { useIsRecording } from '../page-context';
import { focusScene } from './scene-focus';
import styles from './Toolbar.module.css';
import { MAIN_TOOLS, TOOL_GROUPS, TOOL_NAMES, type ToolGroup, TOOLS } from './tools';

/** It stands for the tools behind its own too, and shows one of those while that is in hand. */
function ToolButton({ tool: own, inRail }: { tool: ToolName; inRail: boolean }): ReactNode {
  const tool = useStore(uiStore, (state) => (TOOLS[state.tool].behind === own ? state.tool : own));
  const inHand = useStore(uiStore, (state) => state.tool === tool);
  const others = TOOL_NAMES.filter((name) => TOOLS[name].behind === own);
  const also = others.map((name) => TOOLS[name].label).join(' and ');
  const { label, icon: Icon, key, hint, tapeHint } = TOOLS[tool];
  const unusable = useIsRecording() && !tapeHint;
  return (
    <button
      type="button"
      aria-pressed={inHand}
      aria-disabled={unusable || undefined}
      aria-keyshortcuts={key}
      tabIndex={inRail && !inHand ? -1 : 0}
      data-tooltip={inHand ? undefined : `${label}: ${hint}${also && `. Also ${also}`}`}
      className={classes(styles.tool, also && styles.group, inHand && styles.inHand)}
      onClick={(event) => {
        uiStore.setState({ tool });
        const byPointer = event.detail > 0;
        if (byPointer) focusScene();
      }}
    >
      <Icon aria-hidden />
      {label}
      {inRail && (
        <span aria-hidden className={styles.key}>
          {key}
        </span>
      )}
    </button>
  );
}

/** The tools by name, in a column beside the canvas. */
export function ToolRail(): ReactNode {
  const groups = [MAIN_TOOLS, ...TOOL_GROUPS.map((group) => group.tools)];
  return (
    <div
      role="toolbar"
      aria-label="Tools"
      aria-orientation="vertical"
      data-tooltip-side="right"
      className={styles.rail}
      onKeyDown={(event) => moveFocus(event, 'button')}
    >
      {groups.map((tools, index) => (
        <Fragment key={tools[0]}>
          {index > 0 && <hr />}
          {tools
            .filter((tool) => !TOOLS[tool].behind)
            .map((tool) => (
              <ToolButton key={tool} tool={tool} inRail />
            ))}
        </Fragment>
      ))}
    </div>
  );
}

function ToolMenu({ group }: { group: ToolGroup }): ReactNode {
  const inHand = useStore(uiStore, ({ tool }) => (group.tools.includes(tool) ? tool : null));
  const Icon = TOOLS[inHand ?? group.tools[0]!].icon;
  const recorded = useIsRecording();
  const unusable = (tool: ToolName): boolean => recorded && !TOOLS[tool].tapeHint;
  const trigger = (
    <button
      type="button"
      disabled={group.tools.every(unusable)}
      className={classes(styles.tool, styles.group, inHand && styles.inHand)}
    >
      <Icon aria-hidden />
      {group.label}
    </button>
  );
  return (
    <Menu label={group.label} side="top" align="center" trigger={trigger}>
      {group.tools.map((tool) => (
        <MenuItem
          key={tool}
          radio
          icon={TOOLS[tool].icon}
          checked={tool === inHand}
          disabled={unusable(tool)}
          onSelect={() => uiStore.setState({ tool })}
        >
          {TOOLS[tool].label}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** The phone's toolbar, within reach of a thumb. */
export function ToolDock(): ReactNode {
  return (
    <div role="group" aria-label="Tools" className={styles.dock}>
      {MAIN_TOOLS.map((tool) => (
        <ToolButton key={tool} tool={tool} inRail={false} />
      ))}
      {TOOL_GROUPS.map((group) => (
        <ToolMenu key={group.label} group={group} />
      ))}
    </div>
  );
}
