import { useEffect, useMemo, useState } from 'react';
import type { Assignment } from '../../classroom/format.ts';
import { type Sheet, sheets } from '../../classroom/sheet.ts';
import { askInstructor } from '../../worker/classroom-connect.ts';
import { download, slug } from '../files.ts';
import { CopyField } from '../shell/copy-field.tsx';
import { bareAddress } from '../state/links.ts';
import { setState } from '../state/store.ts';
import { useWords } from '../text/bilingual.ts';
import { Field } from './field.tsx';
import { QR_CAPACITY, QrCode } from './qr-code.tsx';
import { reportFault } from './use-review.ts';
import { WORDS } from './words.ts';

/** Past this, a code's squares are too small for the back of a room. */
const DENSE = 1200;
const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function Ways({ sheet }: { sheet: Sheet }) {
  const words = useWords(WORDS);
  const [path, setPath] = useState('');
  const fragment = useMemo(() => sheets.toFragment(sheet), [sheet]);
  // As an address spells it, which is all ASCII.
  const link = new URL(path.trim() ? `#assignment=${path.trim()}` : fragment, bareAddress()).href;
  const fileName = `${slug(sheet.id)}.student.json`;
  return (
    <>
      <p className="aside">{words.handOutHelp}</p>
      <button className="outlined" onClick={() => setState({ side: { kind: 'sheet', sheet } })}>
        {words.tryAsStudent}
      </button>
      <h3>{words.asLink}</h3>
      <CopyField label={words.studentLink} value={link} />
      {IS_LOOPBACK && <p className="verdict caution">{words.loopback}</p>}
      {link.length <= QR_CAPACITY && <QrCode link={link} />}
      {link.length > DENSE && (
        <p className="aside">
          {(link.length > QR_CAPACITY ? words.tooLong : words.dense)(link.length)}
        </p>
      )}
      <h3>{words.asFile}</h3>
      <button className="outlined" onClick={() => download(sheets.toFile(sheet), fileName)}>
        {words.saveStudentFile}
      </button>
      <Field
        label={words.path}
        help={words.pathHelp}
        placeholder={fileName}
        value={path}
        onChange={setPath}
      />
    </>
  );
}

/** The assignment has passed its review. */
export function HandOutPage({ assignment }: { assignment: Assignment }) {
  const [made, setMade] = useState<{ of: Assignment; sheet: Sheet }>();
  useEffect(() => {
    askInstructor((instructor) => instructor.sheet(assignment)).then(
      (sheet) => setMade({ of: assignment, sheet }),
      reportFault,
    );
  }, [assignment]);
  return made?.of === assignment && <Ways sheet={made.sheet} />;
}
