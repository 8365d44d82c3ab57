import { beforeEach } from 'vitest';
import { lendEngines } from './spare-engines';

// A simulation that several tests share must be made outside them, where nothing is lent.
beforeEach(lendEngines);
