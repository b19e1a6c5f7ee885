import { useEffect, useRef } from 'react';
import { isDark, usePreferences } from '../state/preferences.ts';
import { getState, setState, usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import { annotator } from './annotate.ts';
import { cleanPastes } from './clean-pastes.ts';
import './editor.css';
import { LANGUAGE } from './language.ts';
import { monaco } from './monaco.ts';

const themeName = () => (isDark() ? 'keyglass-dark' : 'keyglass-light');

function createEditor(host: HTMLElement): monaco.editor.IStandaloneCodeEditor {
  const editor = monaco.editor.create(host, {
    value: getState().text,
    language: LANGUAGE,
    theme: themeName(),
    ariaLabel: useText.getState().script.label,
    automaticLayout: true,
    fontFamily: getComputedStyle(host).getPropertyValue('--mono'),
    fontSize: 13,
    lineHeight: 22,
    padding: { top: 10 },
    lineNumbersMinChars: 3,
    lineDecorationsWidth: 8,
    folding: false,
    overviewRulerBorder: false,
    minimap: { enabled: false },
    scrollBeyondLastLine: false,
    wordWrap: 'on',
    wrappingIndent: 'indent',
    wordBasedSuggestions: 'off',
    // Enter ends a line, as it does at the prompt. Tab takes a suggestion, or else leaves the editor.
    acceptSuggestionOnEnter: 'off',
    tabFocusMode: true,
    dropIntoEditor: { enabled: false },
    fixedOverflowWidgets: true,
    unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
  });
  editor.getModel()!.setEOL(monaco.editor.EndOfLineSequence.LF);
  return editor;
}

/** Keeps the editor and the store on one text and one position, whichever of them changes. */
function connect(editor: monaco.editor.IStandaloneCodeEditor): () => void {
  const model = editor.getModel()!;
  const annotate = annotator(editor);
  let isFollowingStore = false;
  let knownText = getState().text;

  function placeCursor(line = model.getLineCount()) {
    const lineNumber = Math.min(Math.max(line, 1), model.getLineCount());
    editor.setPosition({ lineNumber, column: model.getLineMaxColumn(lineNumber) });
    editor.revealLine(lineNumber);
  }

  function report(hasTextChanged: boolean) {
    if (isFollowingStore) return;
    if (hasTextChanged) knownText = model.getValue();
    const { lineNumber } = editor.getPosition()!;
    const isLast =
      model.getOffsetAt({ lineNumber: lineNumber + 1, column: 1 }) >= knownText.trimEnd().length;
    const line = isLast ? undefined : lineNumber;
    if (hasTextChanged || line !== getState().position.line)
      setState({ text: knownText, position: { line }, view: {} });
  }

  placeCursor(getState().position.line);
  cleanPastes(editor);
  editor.onDidChangeModelContent(() => report(true));
  editor.onDidChangeCursorPosition(() => report(false));
  editor.onDidScrollChange(() => void annotate());
  void annotate();

  const leaveStore = usePlayground.subscribe(({ text, position, frame }, before) => {
    isFollowingStore = true;
    // An edit, and not a new value, so that the editor's own undo can take it back.
    if (text !== knownText)
      model.pushEditOperations([], [{ range: model.getFullModelRange(), text }], () => null);
    if ((text !== knownText || position.line !== before.position.line) && !editor.hasTextFocus())
      placeCursor(position.line);
    knownText = text;
    isFollowingStore = false;
    if (frame !== before.frame) void annotate();
  });
  const leavePreferences = usePreferences.subscribe(() => {
    monaco.editor.setTheme(themeName());
    void annotate();
  });

  return () => {
    leaveStore();
    leavePreferences();
    editor.dispose();
    model.dispose();
  };
}

export default function ScriptEditor() {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => connect(createEditor(host.current!)), []);
  return <div ref={host} className="editor" />;
}
