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
      story: bilingual(
        'A and B each read the count, add one and write it back. It must end at 12.',
        'A와 B가 각각 조회수를 읽고 1을 더해 다시 씁니다. 끝에는 12가 되어야 합니다.',
      ),
    },
    {
      title: bilingual('… fixed with INCR', '… INCR로 고치기'),
      text: incr,
      story: bilingual(
        'A and B each add one with INCR, which reads and writes as one command. The count must end at 12.',
        'A와 B가 읽기와 쓰기를 한 명령으로 하는 INCR로 1씩 더합니다. 끝에는 12가 되어야 합니다.',
      ),
    },
    {
      title: bilingual('A category change in a pipeline', '파이프라인으로 카테고리 바꾸기'),
      text: categoryPipeline,
      story: bilingual(
        'A and B move one product to different categories. Each reads the old one, then pipelines the changes. Only the final category’s set may list it.',
        'A와 B가 한 상품을 서로 다른 카테고리로 옮깁니다. 각자 이전 값을 읽은 뒤 변경을 파이프라인으로 보냅니다. 상품은 최종 카테고리의 집합에만 있어야 합니다.',
      ),
    },
    {
      title: bilingual('… fixed with WATCH and MULTI', '… WATCH와 MULTI로 고치기'),
      text: categoryWatch,
      story: bilingual(
        'A and B move one product to different categories, and start again if it changed after WATCH. Only the final category’s set may list it.',
        'A와 B가 한 상품을 서로 다른 카테고리로 옮기되, WATCH 뒤에 상품이 바뀌었으면 처음부터 다시 합니다. 상품은 최종 카테고리의 집합에만 있어야 합니다.',
      ),
    },
    {
      title: bilingual('… fixed with Lua', '… Lua로 고치기'),
      text: categoryLua,
      story: bilingual(
        'A and B move one product to different categories, each with a single script. Only the final category’s set may list it.',
        'A와 B가 각각 스크립트 하나로 한 상품을 서로 다른 카테고리로 옮깁니다. 상품은 최종 카테고리의 집합에만 있어야 합니다.',
      ),
    },
    {
      title: bilingual('… left to an asynchronous worker', '… 비동기 워커에 맡기기'),
      text: categoryWorker,
      story: bilingual(
        'A and B change only the hash, and queue the product for a worker that mends the sets. They lag for a while, but must agree in the end.',
        'A와 B는 해시만 바꾸고, 집합을 고치는 일은 큐를 통해 워커에게 맡깁니다. 집합은 잠시 뒤처지더라도 끝에는 해시와 맞아야 합니다.',
      ),
    },
    {
      title: bilingual('A lock released by the wrong owner', '남의 락을 풀어 버리기'),
      text: lockDel,
      story: bilingual(
        'A takes a lock for 30 s, works, and deletes it. If A is slow, the lock expires and B takes it. B must keep its lock while it works.',
        'A는 30초짜리 락을 잡고 일한 뒤 지웁니다. A가 느리면 락이 만료되어 B가 잡습니다. B가 일하는 동안 B의 락은 남아 있어야 합니다.',
      ),
    },
    {
      title: bilingual('… GET before DEL is not enough', '… DEL 전의 GET으로는 부족하다'),
      text: lockGetDel,
      story: bilingual(
        'A checks with GET that the lock is still its own, and then deletes it. B, which takes the lock once it expires, must keep it while it works.',
        'A는 락이 아직 자기 것인지 GET으로 확인한 뒤 지웁니다. 만료된 락을 잡은 B가 일하는 동안 그 락은 남아 있어야 합니다.',
      ),
    },
    {
      title: bilingual('… fixed with DELEX', '… DELEX로 고치기'),
      text: lockDelex,
      story: bilingual(
        'A checks the lock’s owner and deletes it in one command. B, which takes the lock once it expires, must keep it while it works.',
        'A는 락의 주인 확인과 삭제를 한 명령으로 합니다. 만료된 락을 잡은 B가 일하는 동안 그 락은 남아 있어야 합니다.',
      ),
    },
    {
      title: bilingual('INCR then EXPIRE leaves no TTL', 'INCR 후 EXPIRE는 TTL을 놓친다'),
      text: incrExpire,
      story: bilingual(
        'A and B count a user’s requests, and the first gives the counter a TTL. Whoever crashes, the counter must not be left without one.',
        'A와 B가 사용자의 요청 수를 세고, 먼저 센 쪽이 카운터에 TTL을 겁니다. 누가 죽더라도 TTL 없는 카운터가 남으면 안 됩니다.',
      ),
    },
    {
      title: bilingual('… fixed with MULTI', '… MULTI로 고치기'),
      text: incrExpireMulti,
      story: bilingual(
        'A and B count a request and set the TTL in one transaction. Whoever crashes, the counter must not be left without a TTL.',
        'A와 B가 요청 수 세기와 TTL 걸기를 한 트랜잭션으로 합니다. 누가 죽더라도 TTL 없는 카운터가 남으면 안 됩니다.',
      ),
    },
    {
      title: bilingual('Two consumers take one job', '두 소비자가 같은 작업을 가져간다'),
      text: queuePeek,
      story: bilingual(
        'Two consumers each look at the next job, do it, and then remove it. No job may be lost or done twice.',
        '두 소비자가 각각 다음 작업을 들여다보고, 처리한 뒤에 꺼냅니다. 작업이 사라지거나 두 번 처리되면 안 됩니다.',
      ),
    },
    {
      title: bilingual(
        '… BRPOP shares them out, until a crash',
        '… BRPOP은 장애 전까지만 안전하다',
      ),
      text: queueBrpop,
      story: bilingual(
        'Two consumers each pop a job, and then do it. No job may be lost or done twice, even if a consumer crashes.',
        '두 소비자가 각각 작업을 꺼낸 뒤 처리합니다. 소비자가 죽더라도 작업이 사라지거나 두 번 처리되면 안 됩니다.',
      ),
    },
    {
      title: bilingual('… fixed with BLMOVE', '… BLMOVE로 고치기'),
      text: queueBlmove,
      story: bilingual(
        'Two consumers each move a job to a list of their own while they do it. No job may be lost or done twice, even if a consumer crashes.',
        '두 소비자가 작업을 처리하는 동안 각자의 리스트로 옮겨 둡니다. 소비자가 죽더라도 작업이 사라지거나 두 번 처리되면 안 됩니다.',
      ),
    },
    {
      title: bilingual('… or with a consumer group', '… 컨슈머 그룹으로 고치기'),
      text: queueGroup,
      story: bilingual(
        'Two consumers of a group each read a job, do it, and acknowledge it. No job may be lost: crash one after its first step, and its job must stay pending for a rescuer to claim.',
        '그룹의 두 소비자가 각각 작업을 읽고, 처리하고, 확인 응답을 보냅니다. 작업이 사라지면 안 됩니다. 첫 단계 뒤에 소비자를 죽여도 그 작업은 미확인으로 남아 다른 소비자가 넘겨받을 수 있어야 합니다.',
      ),
    },
  ],
} satisfies LabShelf;
