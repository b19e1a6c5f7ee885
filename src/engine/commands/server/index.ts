import { configCommands } from './config.ts';
import { databaseCommands } from './databases.ts';

/** Commands about the server and the connection. */
export const serverCommands = [...databaseCommands, ...configCommands];
