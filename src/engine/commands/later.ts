/** All the other commands. Importing this file adds them to the table, and brings their pictures. */
import { Evictor } from '../eviction/evictor.ts';
import '../inspect/later.ts';
import { eviction } from '../server/memory-limit.ts';
import { bitFieldCommands } from './data/bit-fields.ts';
import { bitmapCommands } from './data/bitmaps.ts';
import { boundedCounterCommands } from './data/bounded-counter.ts';
import { geoSearchCommands } from './data/geo-search.ts';
import { subsequenceCommands } from './data/common-subsequence.ts';
import { geoCommands } from './data/geo.ts';
import { setAlgebraCommands } from './data/set-algebra.ts';
import { sortedAlgebraCommands } from './data/sorted-algebra.ts';
import { sortedPopCommands } from './data/sorted-pops.ts';
import { hyperLogLogCommands } from './hyperloglog/index.ts';
import { hashAccessCommands } from './keyspace/hash-access.ts';
import { hashExpiryCommands } from './keyspace/hash-expiry.ts';
import { moveCommands } from './keyspace/moves.ts';
import { objectCommands } from './keyspace/object.ts';
import { payloadCommands } from './keyspace/payloads.ts';
import { scanCommands } from './keyspace/scan.ts';
import { sortCommands } from './keyspace/sort.ts';
import { clientCommands } from './server/client.ts';
import { clusterCommands } from './server/cluster.ts';
import { connectionCommands } from './server/connection.ts';
import { databaseCommands } from './server/databases.ts';
import { debugCommands } from './server/debug.ts';
import { introspectionCommands } from './server/introspection.ts';
import './server/other-parameters.ts';
import { pubsubCommands } from './server/pubsub.ts';
import { scriptCommands } from './server/scripts.ts';
import { statusCommands } from './server/status.ts';
import { transactionCommands } from './server/transactions.ts';
import { streamCommands } from './streams/index.ts';
import { addCommands } from './table.ts';

export const LATER_COMMANDS = [
  ...boundedCounterCommands,
  ...subsequenceCommands,
  ...bitmapCommands,
  ...bitFieldCommands,
  ...sortedPopCommands,
  ...setAlgebraCommands,
  ...sortedAlgebraCommands,
  ...geoCommands,
  ...geoSearchCommands,
  ...hyperLogLogCommands,
  ...streamCommands,
  ...moveCommands,
  ...scanCommands,
  ...sortCommands,
  ...objectCommands,
  ...payloadCommands,
  ...hashExpiryCommands,
  ...hashAccessCommands,
  ...transactionCommands,
  ...pubsubCommands,
  ...scriptCommands,
  ...connectionCommands,
  ...clientCommands,
  ...databaseCommands,
  ...clusterCommands,
  ...statusCommands,
  ...debugCommands,
  ...introspectionCommands,
];

addCommands(LATER_COMMANDS);
eviction.Evictor = Evictor;
