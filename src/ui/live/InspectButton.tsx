import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { uiStore } from '../../canvas/state/canvas-state';
import { Button } from '../kit/Button';

export function InspectButton({ className }: { readonly className?: string }): ReactNode {
  return (
    <Button
      icon={ScanSearch}
      className={className}
      onClick={() => uiStore.setState({ dialog: 'inspect' })}
    >
      Inspect your game
    </Button>
  );
}
