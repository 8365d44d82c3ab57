import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { menuStore } from '../../canvas/input/menu';
import { partsCount } from '../../scene/arranging/parts';
import { boundKeys } from '../../scene/run/keys';
import { lazyPart } from '../kit/lazy-part';
import { useLive, useWork } from '../page-context';

const KeyPad = lazyPart(() => import('../drive/KeyPad'), 'KeyPad');
const FollowChip = lazyPart(() => import('../overlays/FollowChip'), 'FollowChip');
const ForcesCard = lazyPart(() => import('../measure/ForcesCard'), 'ForcesCard');
const GroundOffer = lazyPart(() => import('./GroundOffer'), 'GroundOffer');
const ThingMenu = lazyPart(() => import('../thing-menu/ThingMenu'), 'ThingMenu');

/** What floats over the canvas only at times, and is fetched then. */
export function StageExtras(): ReactNode {
  const hasKeys = useLive(({ view }) => boundKeys(view).length > 0);
  const followed = useWork(({ scene }) => scene.overlays.follow);
  const showsForces = useWork(({ scene }) => scene.overlays.forces);
  const blank = useWork(
    ({ workId, sample, scene }) => workId !== '' && sample && partsCount(scene) === 0,
  );
  const { menu } = useStore(menuStore);
  return (
    <>
      {hasKeys && <KeyPad />}
      {followed && <FollowChip id={followed} />}
      {showsForces && <ForcesCard />}
      {blank && <GroundOffer />}
      {menu && <ThingMenu request={menu} />}
    </>
  );
}
