import { useLayoutEffect } from 'react';
import { mediaHook } from '../kit/media';
import { useFullScreen } from './full-screen';

const useLaptopWindow = mediaHook('(min-width: 1000px) and (min-height: 620px)');
const useLargerThanPhone = mediaHook('(min-width: 900px) and (min-height: 600px)');
const useHugeWindow = mediaHook('(min-width: 1800px) and (min-height: 1000px)');

function useProjected(): boolean {
  const [fullScreen, roomy, huge] = [useFullScreen(), useLargerThanPhone(), useHugeWindow()];
  return huge || (fullScreen && roomy);
}

/** Whether the notes, the sliders and a panel fit one above the other. */
export function useTallSide(): boolean {
  const [laptop, huge, projected] = [useLaptopWindow(), useHugeWindow(), useProjected()];
  return projected ? huge : laptop;
}

/** Makes everything larger in full screen, or in a window as large as that. */
export function useProjection(): void {
  const projected = useProjected();
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-projected', projected);
  }, [projected]);
}
