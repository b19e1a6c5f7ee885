/** The worker thread in which answers are run, so that one that hangs can be ended. */
import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { Instructor } from '../worker/instructor.ts';
import './whole-engine.ts';

expose(new Instructor(), workerData as Endpoint);
// The watchdog's clock starts once the engine has loaded.
(workerData as Endpoint).postMessage('ready');
