import type { Excerpt } from '../../classroom/difference.ts';
import { listItems } from '../../classroom/failure-words.ts';
import { type CheckKind, inLanguage } from '../../classroom/format.ts';
import type { Fault } from '../../classroom/grading.ts';
import { secondsIn } from '../../classroom/observation.ts';
import type { Slips } from '../../classroom/slips.ts';
import { describeProblem } from '../../scenario/problems.ts';
import { readable } from '../format.ts';
import { problems } from '../text/ko/problems.ts';

const FIGURES = {
  commands: '명령 수',
  roundTrips: '왕복 횟수',
  bytes: '주고받은 바이트',
  work: '서버 작업량',
  memory: '메모리 바이트',
};

const COLLECTIONS = {
  hash: ['해시', '필드'],
  list: ['리스트', '항목'],
  set: ['집합', '멤버'],
  zset: ['정렬 집합', '멤버'],
  stream: ['스트림', '항목'],
};

function describeValue(check: CheckKind, excerpt?: Excerpt): string {
  if (!excerpt) return '응답 없음';
  const { type, items, count, isAtLeast } = excerpt;
  if (check === 'encoding') return `${items[0]} 인코딩`;
  if (check === 'ttl') return secondsIn(items[0]) < 0 ? 'TTL 없음' : `TTL ${secondsIn(items[0])}초`;
  if (type === 'string') return `문자열 “${items[0]}”`;
  if (type === 'stream' && count === 0) return '빈 스트림';
  if (!type && count < 2) return count === 0 ? '빈 응답' : `“${items[0]}”`;
  const [name, noun] = type ? COLLECTIONS[type] : ['', '항목'];
  return `${noun} ${count}개${isAtLeast ? ' 이상' : ''}${name && `인 ${name}`}(${listItems(excerpt)})`;
}

function describeDifference(fault: Fault & { kind: 'differs' }): string {
  const { check, subject, about, key, expected, found, at, missing, extra, furtherOn } = fault;
  const places = {
    reply: '마지막 응답',
    probe: about ? inLanguage(about, 'ko') : `이어서 ${subject.replaceAll('\n', '; ')} 실행`,
  };
  const isOfReply = check === 'reply' || check === 'probe';
  const where = isOfReply ? places[check] : `${key === undefined ? subject : readable(key)} 키`;
  if (furtherOn)
    return `${where}: 앞부분은 맞지만 뒤에서 달라집니다(기대 ${furtherOn.expected}개, 실제 ${furtherOn.found}개).`;

  const [wanted, got] = [expected, found].map((side) => describeValue(check, side));
  if (!isOfReply && !expected)
    return `${where}는 없어야 하는데 있습니다.${check === 'keys' ? ` 들어 있는 값은 ${got}입니다.` : ''}`;
  if (!isOfReply && !found) return `${where}가 없습니다. 기대한 값은 ${wanted}입니다.`;
  return [
    `${where}: 기대한 값은 ${wanted}, 실제 값은 ${got}입니다.`,
    at && `${at}번째 항목부터 다릅니다.`,
    missing !== undefined && `“${missing}” 항목이 빠졌습니다.`,
    extra !== undefined && `“${extra}” 항목이 더 들어 있습니다.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeEffect(fault: Fault): string {
  switch (fault.kind) {
    case 'empty':
      return '답이 없습니다.';
    case 'line':
      return `${fault.line}번째 줄: ${describeProblem(fault.problem, problems)}`;
    case 'endless':
      return `${fault.line}번째 줄이 답에 필요한 것보다 훨씬 많은 일을 해서 중단했습니다.`;
    case 'openPipeline':
      return `${fault.line}번째 줄: @pipeline을 닫는 @end가 없어 명령이 전송되지 않습니다.`;
    case 'forbidden':
      return `여기서는 쓸 수 없습니다: ${fault.name}`;
    case 'budget':
      return `${FIGURES[fault.figure]} 한도는 ${fault.limit}인데 실제로는 ${fault.found}입니다.`;
    case 'race':
      return `타이밍이 나쁘면 잘못됩니다${fault.reason ? `: ${fault.reason}` : '.'}`;
    case 'differs':
      return describeDifference(fault);
  }
}

export function faultInKorean(fault: Fault & Slips): string {
  const { blockedAt, lacksExec, unbound, inLua } = fault;
  return [
    blockedAt && `${blockedAt}번째 줄에서 클라이언트가 블로킹된 채 끝내 응답을 받지 못했습니다.`,
    lacksExec && 'MULTI 뒤에 EXEC가 없어 명령이 큐에 쌓이기만 했습니다.',
    inLua &&
      `Lua 본문 안의 ${inLua} 부분은 값으로 바뀌지 않습니다. 프로그램에서는 그 이름을 변수로 쓰고, 스크립트에는 ARGV로 넘기세요.`,
    describeEffect(fault),
    unbound && `${unbound} 이름에는 값이 없어 글자 그대로 전송되었습니다.`,
  ]
    .filter(Boolean)
    .join(' ');
}
