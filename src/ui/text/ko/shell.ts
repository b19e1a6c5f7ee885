import type { Hint } from '../../../scenario/hints.ts';
import { describeProblem } from '../../../scenario/problems.ts';
import { count } from '../../format.ts';
import type { shell as english } from '../en/shell.ts';
import { translateComplexity } from './commands/complexity.ts';
import { summaryOf } from './commands/summaries.ts';
import { problems } from './problems.ts';

const TYPES = {
  string: '문자열이',
  hash: '해시가',
  list: '리스트가',
  set: '집합이',
  zset: '정렬 집합이',
  stream: '스트림이',
};

function hint(advice: Hint): string {
  switch (advice.kind) {
    case 'wrong-type':
      return `그 키에는 ${TYPES[advice.type]} 들어 있습니다. 이렇게 해 보세요:`;
    case 'misspelt':
      return `혹시 ${advice.name} 명령인가요?`;
    case 'not-a-counter':
      return '그 키의 값은 정수가 아니어서 더하거나 뺄 수 없습니다.';
    case 'help':
      return '명령의 앞 글자를 입력하면 후보와 문법이 나타납니다. 위의 예제를 열어 봐도 좋습니다.';
    case 'clear':
      return '이 줄들이 곧 시나리오입니다. 새로 시작하려면 위의 새 시나리오를 누르세요.';
    case 'hangul-keys':
      return '한글 입력 상태입니다. 한/영 키를 눌러 명령을 영문으로 입력하세요.';
    case 'prose':
      return '명령이 아니라 설명 글로 보입니다. 줄 앞에 #을 붙이면 주석이 됩니다.';
    case 'trailing-comment':
      return '주석은 따로 한 줄에 써야 합니다. 명령 뒤에 쓰면 인자로 전달됩니다. 이렇게 해 보세요:';
    case 'lex-bound':
      return '경계는 그 이름을 포함하면 [ 기호, 빼면 ( 기호로 시작합니다. 양 끝은 - 와 + 입니다.';
    case 'swapped':
      return 'Redis는 경도를 먼저, 위도를 나중에 받습니다. 이렇게 해 보세요:';
    case 'placeholder':
      return `${advice.word} 부분은 자리 표시입니다. 그 자리에 숫자를 넣으세요.`;
    case 'curly-quotes':
      return 'Redis에게 둥근 따옴표는 그냥 글자입니다. 곧은 따옴표를 쓰세요.';
    case 'usage':
      return `사용법: ${advice.usage}`;
  }
}

export const shell: typeof english = {
  header: {
    examples: '예제',
    labs: '실험실',
    new: '새 시나리오',
    theme: '밝은 화면과 어두운 화면 전환',
    saved: '저장한 시나리오',
    openInFull: 'Keyglass에서 열기',
  },
  examples: {
    skiplist: {
      name: '스킵 리스트',
      about:
        '큰 정렬 집합은 스킵 리스트입니다. 여기서는 CONFIG SET으로 작은 집합도 그렇게 만들었습니다. 이어서 해 보세요.',
    },
    listpack: {
      name: '리스트팩',
      about: '작은 해시는 한도를 넘기 전까지 바이트 한 줄로 저장됩니다. 이어서 해 보세요.',
    },
    bitmap: {
      name: '비트맵',
      about: '그날 로그인한 사용자마다 비트 하나를 켭니다. 이어서 해 보세요.',
    },
    geohash: {
      name: '지오해시',
      about: '위치 인덱스는 좌표를 점수로 삼은 정렬 집합입니다. 이어서 해 보세요.',
    },
    plan: {
      name: '실행 계획',
      about: 'SINTER는 입력한 순서와 상관없이 가장 작은 집합에서 시작합니다. 이어서 해 보세요.',
    },
  },
  share: {
    button: '공유',
    link: '링크',
    help: '시나리오와 지금 보는 화면이 이 링크에 모두 담깁니다. 어디에도 업로드되지 않습니다.',
    copy: '복사',
    copied: '복사됨',
    long: (length) =>
      `길이가 ${count(length)}자여서 메신저나 메일에서 잘릴 수 있습니다. 시나리오 파일을 보내세요.`,
  },
  halts: {
    stop: '중지',
    progress: (line, commands, total = 0) =>
      (line ? `${count(line)}번째 줄` : '계산 중') +
      (total > 1 || commands > 1
        ? `: 명령 ${total > 1 ? `${count(total)}개 중 ` : ''}${count(commands)}개`
        : '…'),
    line: (line) => `${count(line)}번째 줄을 보류하고 그 앞까지만 실행했습니다.`,
    lab: '이 실험을 보류했습니다. 콘솔은 계속 쓸 수 있습니다.',
    picture: '이 그림을 보류했습니다. 콘솔은 계속 쓸 수 있습니다.',
    cause: {
      stopped: () => '직접 중지했습니다.',
      hung: () => '오랫동안 진행되지 않아 엔진을 다시 시작했습니다.',
      failed: (message) => `엔진에 오류가 생겨 다시 시작했습니다: ${message}`,
      interrupted: () => '실행 도중에 페이지가 닫혔습니다.',
    },
    waiting: (lines) => `뒤에서 ${count(lines)}줄이 기다리고 있습니다.`,
    remove: '이 줄 지우기',
    retry: '다시 시도',
    unloaded: '페이지의 이 부분을 불러오지 못했습니다. 연결을 확인하고 새로 고쳐 주세요.',
  },
  notices: {
    dismiss: '닫기',
    link: {
      damaged: '링크가 잘렸거나 바뀌어서 아무것도 실행하지 않았습니다. 링크를 다시 받아 주세요.',
      newer: '더 새로운 Keyglass에서 만든 링크입니다. 새로 고쳐서 최신 버전을 받아 주세요.',
      'too-large': '시나리오가 링크의 한도인 10 MB를 넘습니다.',
      'not-here': '링크가 가리키는 과제 파일이 이 사이트에 없습니다.',
      'bad-escape': '링크에 이스케이프가 아닌 %가 있습니다. 퍼센트 기호는 %25로 적어 주세요.',
    },
    fault: (message) => `Keyglass 내부에서 오류가 났습니다: ${message}`,
    unsaved: '브라우저 저장 공간이 가득 찼거나 막혀 있어 작업이 저장되지 않습니다.',
    download: '시나리오 내려받기',
    refused: {
      'not-utf-8': 'UTF-8 텍스트 파일이 아닙니다. UTF-8로 저장한 뒤 다시 열어 주세요.',
      'too-large': '시나리오의 한도인 10 MB를 넘어서 아무것도 바꾸지 않았습니다.',
    },
    cleaned: (cleanings) => `정리한 내용(줄 수): ${cleanings.join(', ')}.`,
    cleanings: {
      prompts: '프롬프트 제거',
      replies: '출력된 응답 분리',
      fences: '코드 블록 표시 제거',
      bullets: '글머리 기호 제거',
      joins: '이어지는 줄 합침',
      spaces: '특수 공백 치환',
      quotes: '둥근 따옴표 치환',
    },
  },
  tabs: {
    label: '시나리오',
    console: '콘솔',
    script: '스크립트',
    picture: '그림',
    keys: '키',
    sides: { course: '강좌', sheet: '과제', classroom: '교실' },
    close: '패널 닫기',
  },
  script: { loading: '편집기를 불러오는 중…', label: '시나리오 본문' },
  console: {
    replies: '응답',
    escapes: '\\x 표기',
    escapesHelp: 'ASCII 밖의 바이트를 redis-cli처럼 표시합니다',
    empty: '데이터베이스가 비어 있습니다. Redis 명령을 입력하거나 아래에서 골라 보세요.',
    earlier: (lines) => `앞의 줄 보기 (${count(lines)})`,
    later: (lines) => `뒤에 ${count(lines)}줄`,
    toEnd: '끝까지 실행',
    drop: '버리기',
    pasted: {
      different: '붙여 넣은 글에는 응답이 다르게 적혀 있습니다.',
      reordered: '붙여 넣은 글에는 순서가 다르게 적혀 있습니다.',
    },
    unfold: '모두 보기',
    unfoldBody: (lines) => `본문 ${count(lines)}줄 보기`,
    returned: (result) => `프로그램의 반환값: ${result}`,
    omitted: (items, bytes) =>
      `… 너무 많아 ${items > 0 ? `항목 ${count(items)}개는` : `${count(bytes)}바이트는`} 생략했습니다`,
    repliesFolded: (replies, errors) =>
      `응답 ${count(replies)}개${errors > 0 ? `(오류 ${count(errors)}개)` : ''} 중 마지막:`,
    deliveredTo: (client) => `클라이언트 ${client}에게:`,
    blocked: (client) => `클라이언트 ${client}: 블로킹되어 기다립니다.`,
    queued: (client) => `클라이언트 ${client}: 깨어나면 실행됩니다.`,
  },
  prompt: {
    label: '명령',
    placeholder: 'Redis 명령을 입력하세요',
    send: '보내기',
    completions: '자동 완성',
    preview: '미리 보기',
    wouldReply: 'Enter →',
    tooCostly: '미리 보기에는 너무 무거운 명령입니다. Enter를 누르면 실행됩니다.',
    blocked: (client) =>
      `${client} 클라이언트를 깨우려면 @client로 다른 클라이언트로 바꾸세요. 제한 시간은 시계를 움직여야 흐릅니다.`,
  },
  keys: {
    filter: '키 거르기',
    filterExample: '거르기 (예: user:*)',
    none: '아직 키가 없습니다.',
    noMatch: '일치하는 키가 없습니다.',
    more: (keys) => `… ${count(keys)}개 더`,
    partial: (keys) => `그중 ${count(keys)}개만 나열하고 셌습니다.`,
    branch: (keys, size, expiring) =>
      `키 ${count(keys)}개 · ${size}${expiring > 0 ? ` · TTL ${count(expiring)}개` : ''}`,
  },
  timeline: {
    label: '타임라인',
    undo: '실행 취소',
    redo: '다시 실행',
    position: (passed, total) => `${count(passed)} / ${count(total)}`,
    iteration: '반복',
    promotions: (line) => `${line}번째 줄: 인코딩이 바뀜`,
    expiries: (line) => `${line}번째 줄: 키가 만료됨`,
  },
  clock: {
    label: '시계',
    help: '시나리오만의 시계입니다. 직접 움직일 때만 흐릅니다.',
    play: '시계 흐르게 하기',
    pause: '시계 멈추기',
  },
  hint,
  problem: (problem) => describeProblem(problem, problems),
  summary: (name, inEnglish) => summaryOf(name) ?? inEnglish,
  complexity: translateComplexity,
};
