// All that a world calls. It is fetched only for a scene that has rules.
export { applyRules } from './act';
export { hearEvent } from './hear';
export { resumeRules, rulesMoment, underwayNow } from './underway';
