import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import categoryLua from './category-lua.redis?raw';
import categoryPipeline from './category-pipeline.redis?raw';
import categoryWatch from './category-watch.redis?raw';
import categoryWorker from './category-worker.redis?raw';
import getThenSet from './get-then-set.redis?raw';
import incr from './incr.redis?raw';
import incrExpire from './incr-expire.redis?raw';
import incrExpireMulti from './incr-expire-multi.redis?raw';
import lockDel from './lock-del.redis?raw';
import lockDelex from './lock-delex.redis?raw';
import lockGetDel from './lock-get-del.redis?raw';
import queueBlmove from './queue-blmove.redis?raw';
import queueBrpop from './queue-brpop.redis?raw';
import queueGroup from './queue-group.redis?raw';
import queuePeek from './queue-peek.redis?raw';

export default {
  order: 3,
  title: bilingual('Races', '경합'),
  scenarios: [
    {
      title: bilingual('GET then SET loses a count', 'GET 후 SET은 증가분을 잃는다'),
      text: getThenSet,
    },
    { title: bilingual('… fixed with INCR', '… INCR로 고치기'), text: incr },
    {
      title: bilingual('A category change in a pipeline', '파이프라인으로 카테고리 바꾸기'),
      text: categoryPipeline,
    },
    {
      title: bilingual('… fixed with WATCH and MULTI', '… WATCH와 MULTI로 고치기'),
      text: categoryWatch,
    },
    { title: bilingual('… fixed with Lua', '… Lua로 고치기'), text: categoryLua },
    {
      title: bilingual('… left to an asynchronous worker', '… 비동기 워커에 맡기기'),
      text: categoryWorker,
    },
    {
      title: bilingual('A lock released by the wrong owner', '남의 락을 풀어 버리기'),
      text: lockDel,
    },
    {
      title: bilingual('… GET before DEL is not enough', '… DEL 전의 GET으로는 부족하다'),
      text: lockGetDel,
    },
    { title: bilingual('… fixed with DELEX', '… DELEX로 고치기'), text: lockDelex },
    {
      title: bilingual('INCR then EXPIRE leaves no TTL', 'INCR 후 EXPIRE는 TTL을 놓친다'),
      text: incrExpire,
    },
    { title: bilingual('… fixed with MULTI', '… MULTI로 고치기'), text: incrExpireMulti },
    {
      title: bilingual('Two consumers take one job', '두 소비자가 같은 작업을 가져간다'),
      text: queuePeek,
    },
    {
      title: bilingual(
        '… BRPOP shares them out, until a crash',
        '… BRPOP은 장애 전까지만 안전하다',
      ),
      text: queueBrpop,
    },
    { title: bilingual('… fixed with BLMOVE', '… BLMOVE로 고치기'), text: queueBlmove },
    {
      title: bilingual('… or with a consumer group', '… 컨슈머 그룹으로 고치기'),
      text: queueGroup,
    },
  ],
} satisfies LabShelf;
