import { clientCommands } from './client.ts';
import { clusterCommands } from './cluster.ts';
import { configCommands } from './config.ts';
import { connectionCommands } from './connection.ts';
import { databaseCommands } from './databases.ts';
import { debugCommands } from './debug.ts';
import { introspectionCommands } from './introspection.ts';
import { pubsubCommands } from './pubsub.ts';
import { scriptCommands } from './scripts.ts';
import { statusCommands } from './status.ts';
import { transactionCommands } from './transactions.ts';

/** Commands about the server and the connection. */
export const serverCommands = [
  ...transactionCommands,
  ...pubsubCommands,
  ...scriptCommands,
  ...connectionCommands,
  ...clientCommands,
  ...databaseCommands,
  ...clusterCommands,
  ...configCommands,
  ...statusCommands,
  ...debugCommands,
  ...introspectionCommands,
];
