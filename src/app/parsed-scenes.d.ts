/** See scripts/parsed-scenes.ts. */
declare module '*.json?parsed' {
  const scene: import('../scene/model/types').Scene;
  export default scene;
}
