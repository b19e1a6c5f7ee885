import { useEffect, useState } from 'react';
import type { LabCall, LabReport, LabRequest } from '../../labs/registry.ts';
import { supervisor } from '../../worker/connect.ts';
import { usePlayground } from '../state/store.ts';

/** It fails only if the worker was ended, and then the page says why. */
export const askLab = <Name extends LabCall>(name: Name, request: LabRequest<Name>) =>
  supervisor.ask((session) => session.lab(name, request) as Promise<LabReport<Name>>);

/** A lab's report, asked for again whenever the scenario moves. The last one stands meanwhile. */
export function useLab<Name extends LabCall>(name: Name, request: LabRequest<Name>) {
  const moment = usePlayground((state) => state.frame?.moment);
  const question = JSON.stringify({ moment, request });
  const [answer, setAnswer] = useState<{ question: string; report: LabReport<Name> }>();

  useEffect(() => {
    let isCurrent = true;
    askLab(name, (JSON.parse(question) as { request: LabRequest<Name> }).request).then(
      (report) => isCurrent && setAnswer({ question, report }),
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [name, question]);

  return { report: answer?.report, isStale: answer?.question !== question };
}
