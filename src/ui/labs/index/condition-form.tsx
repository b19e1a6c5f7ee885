import { useId, useState } from 'react';
import { readCondition } from '../../../labs/index/condition.ts';
import type { Schema } from '../../../labs/index/schema.ts';
import { setName } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { PROBLEM_WORDS } from './problem-words.ts';
import { WORDS } from './words.ts';

/** How much of the condition is quoted on each side of an error. */
const CONTEXT = 24;

export function ConditionForm({ schema, where }: { schema: Schema; where: string }) {
  const words = useWords(WORDS);
  const problems = useWords(PROBLEM_WORDS);
  const errorId = useId();
  const [edit, setEdit] = useState<{ text: string; from: string; isSent: boolean }>();
  if (edit && edit.from !== where) setEdit(undefined);
  const text = edit?.text ?? where;
  const { error } = readCondition(text, schema.columns);
  // A condition that is still being typed is not yet wrong.
  const shown = edit?.isSent === false ? undefined : error;

  return (
    <form
      className="condition"
      onSubmit={(event) => {
        event.preventDefault();
        setEdit({ text, from: where, isSent: true });
        if (!error) setName('where', text);
      }}
    >
      <div className="field-row">
        <textarea
          aria-label={words.condition}
          aria-invalid={shown !== undefined}
          aria-describedby={shown && errorId}
          rows={1}
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={({ target }) => setEdit({ text: target.value, from: where, isSent: false })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.form!.requestSubmit();
          }}
        />
        <button className="primary">{words.compare}</button>
      </div>
      {shown && (
        <p id={errorId} className="verdict" data-holds="false" role="alert">
          {problems.condition(shown.problem)}{' '}
          <code aria-hidden>
            {text.slice(Math.max(shown.at - CONTEXT, 0), shown.at)}
            <b>▸{text.slice(shown.at, shown.at + CONTEXT)}</b>
          </code>
        </p>
      )}
      <details>
        <summary>
          {schema.columns.map(({ name, index }) => (
            <span key={name} className="column" data-indexed={index !== undefined}>
              <code>{name}</code> {words.kinds[index ?? 'none']}{' '}
            </span>
          ))}
          <span className="column">{words.syntax}</span>
        </summary>
        <dl>
          {words.forms.map(([form, meaning]) => (
            <div key={form}>
              <dt>
                <code>{form}</code>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </form>
  );
}
