/** A class's answers all start from the same few set-ups. Each is run once, and the journal takes an answer back. */
import { Attempt, type Halt } from './attempt.ts';

const MOST_KEPT = 64;

export interface SetUp {
  attempt: Attempt;
  halt?: Halt;
  /** Offers the server for the next answer. One that is never given back is simply not used again. */
  giveBack: () => void;
}

export class SetUps {
  private readonly idle = new Map<string, SetUp>();

  async take(text: string): Promise<SetUp> {
    const kept = this.idle.get(text);
    if (kept && this.idle.delete(text)) return kept;

    const attempt = new Attempt();
    const { halt } = await attempt.run(text);
    const { journal } = attempt.recorder.runtime;
    // Nothing goes back further than here.
    journal.stop();
    journal.start();
    const { position } = journal;
    const giveBack = () => {
      if (!journal.reaches(position) || this.idle.size >= MOST_KEPT) return;
      journal.moveTo(position);
      this.idle.set(text, setUp);
    };
    const setUp = { attempt, halt, giveBack };
    return setUp;
  }
}
