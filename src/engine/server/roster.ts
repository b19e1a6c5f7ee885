import type { Bytes } from '../bytes.ts';
import type { Random } from '../runtime/random.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';

/** Who has signed up under each name, oldest first. A name with nobody left is forgotten. */
export class Roster<Member> {
  private readonly dict: Dict<readonly Member[]>;

  constructor(runtime: Runtime) {
    this.dict = new Dict(runtime);
  }

  get size(): number {
    return this.dict.size;
  }

  get memberCount(): number {
    return this.dict.entries().reduce((sum, { value }) => sum + value.length, 0);
  }

  names(): Bytes[] {
    return this.dict.entries().map(({ key }) => key);
  }

  membersOf(name: Bytes): readonly Member[] {
    return this.dict.peek(name)?.value ?? [];
  }

  anyName(random: Random): Bytes {
    return this.dict.randomEntry(random).key;
  }

  forget(name: Bytes): void {
    this.dict.remove(name);
  }

  add(name: Bytes, member: Member): void {
    this.dict.set(name, [...this.membersOf(name), member]);
  }

  remove(name: Bytes, member: Member): void {
    const others = this.membersOf(name).filter((other) => other !== member);
    if (others.length > 0) this.dict.set(name, others);
    else this.dict.remove(name);
  }
}
