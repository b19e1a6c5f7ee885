import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';

export const WORDS = bilingual(
  {
    name: 'Sequence diagram',
    caption:
      'Time runs downward. Redis runs one command at a time, but between any two of one client’s it may run another’s.',
    noMoves: 'Nothing has been sent yet. Choose who moves first.',
    client: (name: string) => `Client ${name}`,
    step: (name: string) => `Step ${name}`,
    finish: 'Finish',
    crash: 'Crash',
    crashed: '✕ crashes',
    next: 'next',
    states: { waiting: 'blocked in', done: 'finished', crashed: 'crashed' },
    waits: 'waits…',
    folded: (commands: number) => `… ${some(commands, 'more command')}`,
    earlier: (events: number) => `… ${count(events)} earlier`,
    passes: (time: string, expiries: number) =>
      `${time} pass${expiries > 0 ? `, and ${some(expiries, 'key')} expire${expiries === 1 ? 's' : ''}` : ''}`,
    wait: (duration: string) => `Let ${duration} pass`,
    restart: 'Start again',
    search: 'Find a schedule that breaks it',
    mayCrash: 'with a crash',
    holds: 'The invariant holds.',
    broken: 'The invariant is broken',
    holdsSoFar: 'The invariant holds so far.',
    brokenSoFar: 'Not true at this moment, though a client may yet put it right',
    noInvariant:
      'To state an invariant, add a program for the client “check” that returns true, or else what is wrong.',
    pending: (id: string, key: string, consumer: string) =>
      `Entry ${id} of ${key} was never acknowledged, so it is still pending for ${consumer}. Another consumer can claim it.`,
    claim: 'Send a rescuer',
    claimed: (id: string, key: string, consumer: string) =>
      `Entry ${id} of ${key} is now pending for ${consumer}, who can do the job and acknowledge it.`,
    found: (tried: number) => `Found after ${some(tried, 'schedule')}, and played below.`,
    safe: (tried: number) => `All ${some(tried, 'schedule')} were run, and none breaks it.`,
    unsure: (tried: number, { schedules, moves }: { schedules: number; moves: number }) =>
      `None of ${count(tried)} schedules breaks it, but there are more: the search stops at ${count(schedules)} schedules, and at ${moves} moves in each.`,
  },
  {
    name: '시퀀스 다이어그램',
    caption:
      '시간은 아래로 흐릅니다. Redis는 명령을 하나씩 실행하지만, 한 클라이언트의 두 명령 사이에 다른 클라이언트의 명령이 끼어들 수 있습니다.',
    noMoves: '아직 보낸 명령이 없습니다. 누가 먼저 움직일지 고르세요.',
    client: (name) => `클라이언트 ${name}`,
    step: (name) => `${name} 한 단계`,
    finish: '끝까지',
    crash: '죽이기',
    crashed: '✕ 죽음',
    next: '다음',
    states: { waiting: '블로킹 중', done: '끝남', crashed: '죽음' },
    waits: '기다림…',
    folded: (commands) => `… 명령 ${count(commands)}개 더`,
    earlier: (events) => `… 앞의 ${count(events)}개`,
    passes: (time, expiries) =>
      `${time} 경과${expiries > 0 ? `, 키 ${count(expiries)}개 만료` : ''}`,
    wait: (duration) => `${duration} 흘려보내기`,
    restart: '처음부터',
    search: '깨뜨리는 순서 찾기',
    mayCrash: '장애 포함',
    holds: '불변식이 지켜졌습니다.',
    broken: '불변식이 깨졌습니다',
    holdsSoFar: '지금까지는 불변식이 지켜지고 있습니다.',
    brokenSoFar: '지금은 어긋나 있지만 남은 명령이 바로잡을 수도 있습니다',
    noInvariant:
      '불변식을 정하려면 “check” 클라이언트에 true 또는 잘못된 점을 반환하는 프로그램을 주세요.',
    pending: (id, key, consumer) =>
      `${key}의 ${id} 항목은 확인 응답이 없어 아직 ${consumer}의 미확인 항목으로 남아 있습니다. 다른 소비자가 넘겨받을 수 있습니다.`,
    claim: '넘겨받기',
    claimed: (id, key, consumer) =>
      `${key}의 ${id} 항목은 이제 ${consumer}의 미확인 항목입니다. 작업을 처리하고 확인 응답을 보내면 됩니다.`,
    found: (tried) => `순서 ${count(tried)}가지를 해 본 끝에 찾았습니다. 아래에 재생했습니다.`,
    safe: (tried) => `가능한 순서 ${count(tried)}가지를 모두 실행했고, 깨뜨리는 것은 없었습니다.`,
    unsure: (tried, { schedules, moves }) =>
      `순서 ${count(tried)}가지 중에는 없었지만 전부는 아닙니다. 탐색은 ${count(schedules)}가지, 한 순서에 ${moves}수까지만 합니다.`,
  },
);
