import { describe, expect, test } from 'vitest';
import { caseFiles, caseTrials } from './cases.ts';
import { readRecording } from './recording.ts';
import { replay } from './replay.ts';
import { describe as describeDifference } from './report.ts';

describe.each(caseFiles())('%s', (file) => {
  const recorded = readRecording(file);
  test.each(caseTrials(file))('answers as Redis did: $name', async (trial) => {
    const transcript = recorded(trial);
    const difference = await replay(transcript);
    expect(difference && describeDifference(transcript, difference)).toBeUndefined();
  });
});
