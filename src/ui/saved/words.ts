import { count } from '../format.ts';
import { bilingual } from '../text/bilingual.ts';
import { some } from '../text/en/grammar.ts';

export const WORDS = bilingual(
  {
    help: 'Every change is saved in this browser.',
    blocked: 'This browser does not let the page store anything.',
    none: 'Nothing yet. A scenario appears here once you change it.',
    openFile: 'Open a file',
    name: 'Name',
    unnamed: 'Give it a name',
    lines: (lines: number) => some(lines, 'line'),
    remove: 'Delete',
    removed: 'Deleted.',
    bringBack: 'Bring it back',
    embed: 'Embed',
    embedHelp: 'For a blog or a course page:',
    scenarioFile: 'Scenario file',
    plainFile: 'Plain commands',
    plainHelp: 'Real Redis runs that file with: redis-cli < commands.txt',
    plainLeavesOut:
      'It leaves the same data, without the waits, subscriptions and commands that failed or were never served.',
  },
  {
    help: '바뀔 때마다 이 브라우저에 저장됩니다.',
    blocked: '이 브라우저가 저장을 허용하지 않습니다.',
    none: '아직 없습니다. 시나리오를 고치면 여기에 나타납니다.',
    openFile: '파일 열기',
    name: '이름',
    unnamed: '이름 붙이기',
    lines: (lines) => `${count(lines)}줄`,
    remove: '삭제',
    removed: '삭제했습니다.',
    bringBack: '되살리기',
    embed: '삽입 코드',
    embedHelp: '블로그나 강의 페이지에 넣으려면:',
    scenarioFile: '시나리오 파일',
    plainFile: '명령만 저장',
    plainHelp: '실제 Redis에서는 이렇게 실행합니다: redis-cli < commands.txt',
    plainLeavesOut:
      '같은 데이터가 남습니다. 대기와 구독, 실패했거나 끝내 처리되지 않은 명령은 빠집니다.',
  },
);
