import { type RefObject, useEffect, useState } from 'react';

/** Above and below the view, so that a scroll seldom shows a gap. */
const MARGIN = '150px 0px';

/**
 * Whether an element is in or near the view of its scroller. `presumed` holds until the browser has
 * said, and for good without a scroller.
 */
export function useNearView(
  ref: RefObject<HTMLElement | null>,
  scroller: RefObject<HTMLElement | null> | undefined,
  presumed: boolean,
): boolean {
  const [near, setNear] = useState(presumed);
  useEffect(() => {
    if (!scroller) return undefined;
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      { root: scroller.current, rootMargin: MARGIN },
    );
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [ref, scroller]);
  return scroller ? near : presumed;
}
