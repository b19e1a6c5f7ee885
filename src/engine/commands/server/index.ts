import { configCommands } from './config.ts';
import { connectionCommands } from './connection.ts';
import { databaseCommands } from './databases.ts';

/** Commands about the server and the connection. */
export const serverCommands = [...connectionCommands, ...databaseCommands, ...configCommands];
