// In a frame, the page is a guest: the host keeps its scrolling, and may scroll the frame away.

/** The style sheets go by it too. */
const HOST_SCROLLS = 'data-host-scrolls';

const root = (): HTMLElement => document.documentElement;

export function isEmbedded(): boolean {
  return window.parent !== window;
}

/** Whether the wheel and a finger are left to the host page just now. */
export function hostScrolls(): boolean {
  return root().hasAttribute(HOST_SCROLLS);
}

/** Leaves scrolling to the host until the frame is clicked, and again once the host is. */
export function shareScrolling(): void {
  if (!isEmbedded()) return;
  const leave = (): void => void root().toggleAttribute(HOST_SCROLLS, true);
  const take = (): void => root().removeAttribute(HOST_SCROLLS);
  leave();
  // A finger that comes down may be about to scroll. Only its click says that it has tapped.
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' || take(), true);
  addEventListener('click', take, true);
  addEventListener('blur', leave);
  // A finger scrolls the host without moving the focus.
  followSight((hidden) => hidden && leave());
}

/** Says now, and at each change, whether the tab is hidden or the frame is out of view. */
export function followSight(listener: (hidden: boolean) => void): void {
  let outOfView = false;
  const report = (): void => listener(document.hidden || outOfView);
  report();
  document.addEventListener('visibilitychange', report);
  if (!isEmbedded()) return;
  new IntersectionObserver((entries) => {
    outOfView = !entries.at(-1)!.isIntersecting;
    report();
  }).observe(root());
}
