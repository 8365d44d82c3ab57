/** Stock Matter.js as text, licence included, for a page that has to stand alone. */
export { default as matterBuild } from 'matter-js/build/matter.min.js?raw';
