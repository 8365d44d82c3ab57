import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../kit/Button';
import { lazyPart } from '../kit/lazy-part';
import { Menu } from '../kit/Menu';
import { Boundary } from '../shell/Boundary';

const OverlayItems = lazyPart(() => import('./OverlayItems'), 'OverlayItems');

export function OverlaysMenu(): ReactNode {
  return (
    <Menu label="Overlays" align="end" trigger={<IconButton icon={Layers} label="Overlays" />}>
      <Boundary name="The Overlays menu">
        <OverlayItems />
      </Boundary>
    </Menu>
  );
}
