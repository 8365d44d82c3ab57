import type { ComponentProps, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../kit/Button';
import { usePlotsView } from '../view-state';

/** Goes from the plots to the trials, or back. The other view's switch then takes the focus. */
export function ViewSwitch(props: ComponentProps<typeof Button>): ReactNode {
  const [{ showsTrials }, setView] = usePlotsView();
  return (
    <Button
      small
      data-view-switch
      onClick={() => {
        flushSync(() => setView({ showsTrials: !showsTrials }));
        document.querySelector<HTMLElement>('[data-view-switch]')?.focus();
      }}
      {...props}
    />
  );
}
