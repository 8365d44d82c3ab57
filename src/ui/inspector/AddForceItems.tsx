import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { visibleBounds } from '../../canvas/camera/camera';
import { addForce, forceTypesOffered, usualForce } from '../../canvas/state/forces';
import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { MenuItem } from '../kit/Menu';
import { useEditor } from '../page-context';
import { TOOLS } from '../shell/tools';

interface AddForceProps {
  readonly body: Body;
  readonly view: View;
}

/** An item for each force that the body could be given. */
export function AddForceItems({ body, view }: AddForceProps): ReactNode {
  const editor = useEditor();
  return forceTypesOffered(view, body).map((type) => (
    <MenuItem
      key={type}
      icon={TOOLS[type].icon}
      onSelect={() => attempt(addForce(editor, usualForce(view, body, type, visibleBounds())))}
    >
      Add {type}
    </MenuItem>
  ));
}
