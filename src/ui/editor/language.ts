/** The scenario format as a Monaco language. Its help comes from the same place as the prompt's. */
import type { Completion } from '../../scenario/assist/assist.ts';
import { engine } from '../../worker/connect.ts';
import { useText } from '../text/text.ts';
import { monaco } from './monaco.ts';

export const LANGUAGE = 'keyglass';

const { languages, editor } = monaco;
const KINDS: Record<Completion['kind'], number> = {
  command: languages.CompletionItemKind.Function,
  keyword: languages.CompletionItemKind.Keyword,
  key: languages.CompletionItemKind.Variable,
};

languages.register({ id: LANGUAGE });
languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: '#' },
  wordPattern: /[^\s"']+/g,
});
languages.setMonarchTokensProvider(LANGUAGE, {
  tokenizer: {
    root: [
      [/^\s*#.*/, 'comment'],
      [/^(\s*[@]repeat)(\s+\S+\s+)(\S+)/, ['directive', 'number', 'keyword']],
      [/^(\s*[@]let)(\s+\S+\s+=\s+)(\S+)/, ['directive', 'variable', 'keyword']],
      [/^\s*[@]\w+/, 'directive'],
      [/^\s*[A-Za-z_]\S*/, 'keyword'],
      [/<<LUA(?=\s|$)/, 'directive', '@beforeLua'],
      { include: '@argument' },
    ],
    argument: [
      [/\$\{[^}]*\}/, 'variable'],
      [/"(\\.|[^"])*"?|'(\\'|[^'])*'?/, 'string'],
      [/[-+(]?(\d+\.?\d*|inf)(?=\s|$)/, 'number'],
      [/[A-Z]{2,}(?=\s|$)/, 'option'],
      [/[^\s"'$]+|./, ''],
    ],
    beforeLua: [
      [/^(?=.)/, { token: '@rematch', switchTo: '@lua', nextEmbedded: 'lua' }],
      { include: '@argument' },
    ],
    lua: [
      [/^\s*LUA\s*$/, { token: '@rematch', switchTo: '@afterLua', nextEmbedded: '@pop' }],
      [/.+/, ''],
    ],
    afterLua: [[/.+/, 'directive', '@pop']],
  },
});

const THEMES = {
  light: {
    base: 'vs',
    page: '#f6f4ef',
    line: '#ebe7de',
    muted: '58636f',
    keyword: '1c2530',
    directive: '7137d6',
    string: '13753b',
    number: 'a04e00',
    option: '1560c8',
  },
  dark: {
    base: 'vs-dark',
    page: '#12161c',
    line: '#1d242e',
    muted: 'a2adba',
    keyword: 'ffffff',
    directive: 'c4a6ff',
    string: '6fdc96',
    number: 'ffbe55',
    option: '7db5ff',
  },
} as const;

for (const [name, { base, page, line, muted, keyword, ...colours }] of Object.entries(THEMES)) {
  editor.defineTheme(`keyglass-${name}`, {
    base,
    inherit: true,
    colors: {
      'editor.background': page,
      'editor.lineHighlightBackground': line,
      'editorLineNumber.foreground': `#${muted}`,
    },
    rules: [
      { token: 'comment', foreground: muted, fontStyle: 'italic' },
      { token: 'keyword', foreground: keyword, fontStyle: 'bold' },
      { token: 'variable', foreground: colours.directive },
      ...Object.entries(colours).map(([token, foreground]) => ({ token, foreground })),
    ],
  });
}

const assistAt = (model: monaco.editor.ITextModel, { lineNumber, column }: monaco.IPosition) =>
  engine.assist(model.getLineContent(lineNumber), column - 1);

languages.registerCompletionItemProvider(LANGUAGE, {
  triggerCharacters: ['@'],
  async provideCompletionItems(model, position) {
    const { completions, start, end } = await assistAt(model, position);
    const range = new monaco.Range(position.lineNumber, start + 1, position.lineNumber, end + 1);
    const suggestions = completions.map(({ text, kind, detail, name }, index) => ({
      label: text,
      insertText: text,
      kind: KINDS[kind],
      detail: name && detail ? useText.getState().summary(name, detail) : detail,
      sortText: String(index).padStart(4, '0'),
      range,
    }));
    return { suggestions, incomplete: true };
  },
});

/** A hover is Markdown, so it is made from the command table alone and never from the learner's text. */
languages.registerHoverProvider(LANGUAGE, {
  async provideHover(model, position) {
    const { signature, start, end } = await assistAt(model, position);
    if (!signature || start === end) return undefined;
    const t = useText.getState();
    const { name, syntax, summary, complexity } = signature;
    return {
      range: new monaco.Range(position.lineNumber, start + 1, position.lineNumber, end + 1),
      contents: [
        { value: `\`${name} ${syntax}\`` },
        ...[t.summary(name, summary), complexity ? t.complexity(complexity) : ''].map(
          (sentence) => ({ value: sentence.replace(/[*_<[]/g, '\\$&') }),
        ),
      ],
    };
  },
});

languages.registerSignatureHelpProvider(LANGUAGE, {
  signatureHelpTriggerCharacters: [' '],
  async provideSignatureHelp(model, position) {
    const { signature } = await assistAt(model, position);
    if (!signature?.active) return undefined;
    const { name, syntax, active } = signature;
    const label: [number, number] = [name.length + 1 + active.start, name.length + 1 + active.end];
    const signatures = [{ label: `${name} ${syntax}`, parameters: [{ label }] }];
    return { value: { signatures, activeSignature: 0, activeParameter: 0 }, dispose() {} };
  },
});
