/** What `fixtures/library/scenario.mjs` must report, on any copy of Matter. */
export const STORY = {
  landed: ['start crate', 'start table'],
  cut: ['end crate sliced'],
  relanded: ['start crate', 'start crate'],
  ended: ['end crate removed', 'end table sliced'],
  massIsKept: true,
  knowsAncestor: true,
  tableParts: 3,
  sunk: 0,
  why: "crate and floor collide, because each one's mask includes the other's category.",
};
