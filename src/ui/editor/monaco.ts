/** The parts of Monaco that the Script tab uses, and no more. */
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
// oxlint-disable-next-line import/default -- The bundler makes this export.
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/parameterHints/register';
import 'monaco-editor/features/suggest/register';
import 'monaco-editor/languages/definitions/lua/register';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

export { monaco };
