import { Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { zoomBy, zoomToFit, ZOOM_STEP } from '../../canvas/camera/camera';
import { IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { usePhoneLayout } from '../kit/media';
import { useEditor } from '../page-context';

export function ZoomControls(): ReactNode {
  const editor = useEditor();
  // A phone has no room for more, and fingers pinch.
  const roomy = !usePhoneLayout();
  return (
    <>
      {roomy && (
        <>
          {' '}
          <IconButton
            {...REPEATS}
            icon={Minus}
            label="Zoom out"
            shortcut="−"
            onClick={() => zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            {...REPEATS}
            icon={Plus}
            label="Zoom in"
            shortcut="+"
            onClick={() => zoomBy(ZOOM_STEP)}
          />
        </>
      )}
      <IconButton
        icon={Maximize}
        label="Zoom to fit"
        shortcut="0"
        onClick={() => zoomToFit(editor)}
      />
    </>
  );
}
