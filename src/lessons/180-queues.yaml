keyglass: 1
id: queues
title:
  en: Queues
  ko: 큐
text:
  en: A web server should not keep a user waiting while it sends an email. It can put the job in a list, for a worker to take later. A list keeps its order and is quick at both ends, which is just what a queue needs.
  ko: 웹 서버가 메일을 보내느라 사용자를 기다리게 해서는 안 됩니다. 작업을 리스트에 넣어 두면 워커가 나중에 가져갑니다. 리스트는 순서를 지키고 양쪽 끝에서 빠르게 동작하므로 큐로 쓰기에 알맞습니다.
steps:
  - text:
      en: '`LPUSH` and `LPOP` work at the left end, and `RPUSH` and `RPOP` at the right. `LRANGE jobs 0 -1` reads from the first element to the last. Three jobs go in on the left. Which comes out on the right?'
      ko: '`LPUSH`와 `LPOP`은 왼쪽 끝에서, `RPUSH`와 `RPOP`은 오른쪽 끝에서 동작합니다. `LRANGE jobs 0 -1`은 첫 원소부터 마지막 원소까지 읽습니다. 작업 세 개를 왼쪽으로 넣으면 오른쪽에서는 무엇이 나올까요?'
    run: |
      LPUSH jobs mail resize report
      LRANGE jobs 0 -1
      RPOP jobs
    predict:
      - report
      - resize
      - mail
    after:
      en: '`{{mail|reply}}` went in first, and the others pushed it to the right. In at one end and out at the other makes a queue. Using the same end for both would make a stack.'
      ko: 가장 먼저 들어간 `{{mail|reply}}` 작업이 뒤에 온 것들에 밀려 오른쪽 끝에 있었습니다. 한쪽으로 넣고 반대쪽에서 꺼내면 큐가 되고, 같은 쪽에서 꺼내면 스택이 됩니다.
  - text:
      en: 'We empty the queue. A worker need not keep asking for more: `BRPOP` waits until there is something to pop, and its `0` means "for as long as it takes". Workers B and C both wait.'
      ko: 큐를 비웁니다. 워커는 새 작업이 있는지 계속 물을 필요가 없습니다. `BRPOP`은 꺼낼 것이 생길 때까지 기다리며, `0`은 무기한 기다린다는 뜻입니다. 워커 B와 C가 함께 기다립니다.
    run: |
      RPOP jobs 2
      @client B
      BRPOP jobs 0
      @client C
      BRPOP jobs 0
      @client A
      EXISTS jobs
    after:
      en: '`EXISTS` gives {{0|reply}}, since Redis keeps no empty lists. The picture shows the two workers in line. Only they are blocked, and the server goes on serving everybody else.'
      ko: Redis는 빈 리스트를 남겨 두지 않으므로 `EXISTS`의 응답은 {{0|reply}}입니다. 그림에 줄을 선 두 워커가 보입니다. 멈춘 것은 이 둘뿐이고 서버는 다른 요청을 계속 처리합니다.
  - text:
      en: Now three jobs arrive. How long is the list afterwards?
      ko: 이제 작업 세 개가 들어옵니다. 그 뒤 리스트의 길이는 얼마일까요?
    run: |
      LPUSH jobs job:1 job:2 job:3
      LLEN jobs
    predict:
      - 0
      - 1
      - 3
    after:
      en: Only {{1|reply}} is left, `{{job:3|LINDEX jobs 0}}`. Each worker was handed one job at once, and B, who had waited longest, got the oldest. No job goes to two workers.
      ko: '`{{job:3|LINDEX jobs 0}}` {{1|reply}}개만 남았습니다. 두 워커가 곧바로 하나씩 받았고, 더 오래 기다린 B가 가장 오래된 작업을 받았습니다. 한 작업이 두 워커에게 가는 일은 없습니다.'
  - text:
      en: A popped job exists only in the worker’s memory, and a crash would lose it. `LMOVE` pops from one list and pushes to another in one command, and `BLMOVE` also waits. Worker D takes a job in this way, and dies.
      ko: 꺼낸 작업은 워커의 메모리에만 있어서 워커가 죽으면 사라집니다. `LMOVE`는 명령 하나로 한 리스트에서 꺼내 다른 리스트에 넣고, `BLMOVE`는 기다리기까지 합니다. 워커 D가 이 방법으로 작업을 가져간 뒤 죽습니다.
    run: |
      @program D <<LUA
      local job = redis.call('LMOVE', 'jobs', 'doing:D', 'RIGHT', 'LEFT')
      redis.call('LREM', 'doing:D', 1, job)
      LUA
      @show doing:D race
      @step D
      @crash D
      LRANGE doing:D 0 -1
    after:
      en: Once it was done, D would have removed the job with `LREM`, which takes a list, how many copies to remove, and the value. As it is, `{{job:3|reply}}` is safe in `doing:D`, and can be put back in the queue. It may be half done, so make jobs safe to run twice.
      ko: D는 일을 마친 뒤 `LREM`으로 작업을 지울 참이었습니다. 이 명령의 인자는 리스트, 지울 개수, 지울 값입니다. D는 그 전에 죽었지만 `{{job:3|reply}}` 작업은 `doing:D`에 남아 있어 큐에 되돌릴 수 있습니다. 절반쯤 처리되었을 수도 있으니 작업은 두 번 실행해도 안전하게 만드세요.
  - text:
      en: What if the workers fall behind? Here is a backlog of 3,000 jobs.
      ko: 워커가 따라가지 못하면 어떻게 될까요? 작업 3,000개를 쌓아 봅니다.
    run: |
      @show
      @repeat 1..3000 LPUSH backlog job:${i}
    after:
      en: One listpack would be slow to shift, so the list is now a `{{quicklist|OBJECT ENCODING backlog}}`, a chain of listpacks. A push or a pop touches only the node at one end.
      ko: 리스트팩 하나로는 바이트를 밀어내는 데 오래 걸리므로, 리스트팩을 사슬처럼 이은 `{{quicklist|OBJECT ENCODING backlog}}`가 되었습니다. 푸시와 팝은 끝에 있는 노드 하나만 건드립니다.
  - text:
      en: '`LTRIM` keeps a range of positions, counted from 0 at the left, and drops the rest. How many elements does this keep?'
      ko: '`LTRIM`은 왼쪽에서 0부터 센 위치의 범위만 남기고 나머지를 버립니다. 아래 명령은 원소를 몇 개 남길까요?'
    run: |
      LTRIM backlog 0 10
      LLEN backlog
    predict:
      - 10
      - 11
      - 2990
    after:
      en: It keeps {{11|reply}}, because a range includes both its ends. These are the newest, from `{{job:3000|LINDEX backlog 0}}` down. Unlike a hash, a list that shrinks does go back to being a `{{listpack|OBJECT ENCODING backlog}}`.
      ko: 범위는 양 끝을 포함하므로 {{11|reply}}개입니다. `{{job:3000|LINDEX backlog 0}}`부터 시작하는 최신 작업들입니다. 해시와 달리 리스트는 작아지면 다시 `{{listpack|OBJECT ENCODING backlog}}`으로 돌아갑니다.
exercises:
  - id: urgent
    title:
      en: Jump the queue
      ko: 급한 작업 먼저
    task:
      en: Workers take from `jobs` with `RPOP`. Add `${normal}` so that it is taken last, and `${urgent}` so that it is taken next.
      ko: 워커는 `RPOP`으로 `jobs`에서 작업을 꺼냅니다. `${normal}` 작업은 맨 나중에, `${urgent}` 작업은 가장 먼저 꺼내지도록 넣으세요.
    setup: |
      @repeat 1..4 LPUSH jobs job:${rand(100,999)}
      @repeat 1..2 SET pick:${i} job:${rand(1000,9999)}
      @let normal = GETDEL pick:1
      @let urgent = GETDEL pick:2
    checks:
      - keys: '*'
    hints:
      - en: The front of this queue is the right end of the list.
        ko: 이 큐의 맨 앞은 리스트의 오른쪽 끝입니다.
      - en: One job needs `LPUSH`, and the other `RPUSH`.
        ko: 하나는 `LPUSH`로, 다른 하나는 `RPUSH`로 넣습니다.
    solution: |
      LPUSH jobs ${normal}
      RPUSH jobs ${urgent}
    right:
      - |
        LPUSH jobs ${normal} ${urgent}
        LMOVE jobs jobs LEFT RIGHT
    wrong:
      - |
        RPUSH jobs ${normal}
        LPUSH jobs ${urgent}
  - id: recent
    title:
      en: Recently viewed
      ko: 최근 본 상품
    task:
      en: '`recent` lists the products that a user has viewed, newest on the left. The user views `${product}`, which may be in the list already. Put it on the left, make sure that it is there only once, and keep only the newest five.'
      ko: '`recent`는 사용자가 본 상품의 리스트이고 왼쪽이 최신입니다. 사용자가 `${product}` 상품을 보았는데, 이미 리스트에 있을 수도 있습니다. 이 상품이 맨 왼쪽에 한 번만 나오게 하고, 최신 다섯 개만 남기세요.'
    setup: |
      @repeat 1..1 SET pick product:${rand(1,9)}
      @let product = GETDEL pick
      @repeat 1..5 RPUSH recent product:${i}
    checks:
      - keys: '*'
    hints:
      - en: Remove, push and trim, in that order.
        ko: 지우고, 넣고, 자르는 순서입니다.
      - en: '`LREM recent 1 ${product}` removes one copy, and does no harm if there is none.'
        ko: '`LREM recent 1 ${product}`는 같은 값을 하나 지우며, 없으면 아무 일도 하지 않습니다.'
      - en: Five elements are the positions 0 to 4.
        ko: 원소 다섯 개는 0번부터 4번까지입니다.
    solution: |
      LREM recent 1 ${product}
      LPUSH recent ${product}
      LTRIM recent 0 4
    right:
      - |
        @program A <<LUA
        if redis.call('LREM', 'recent', 0, product) == 0 then redis.call('RPOP', 'recent') end
        redis.call('LPUSH', 'recent', product)
        LUA
    wrong:
      - |
        LPUSH recent ${product}
        LTRIM recent 0 4
      - |
        LREM recent 1 ${product}
        LPUSH recent ${product}
        LTRIM recent 0 5
  - id: rescue
    title:
      en: Rescue a job
      ko: 작업 되살리기
    task:
      en: Dead workers have left their jobs in the list `doing`, the oldest on the right. Move just the oldest back to `jobs`, where the next `RPOP` will take it. Two clients will run your answer at once, and either may crash at any point. No job may be lost or doubled.
      ko: 죽은 워커들의 작업이 리스트 `doing`에 남아 있고, 오른쪽 끝이 가장 오래된 것입니다. 그 작업 하나를 `jobs`로 되돌려 다음 `RPOP`에서 꺼내지게 하세요. 클라이언트 둘이 답을 동시에 실행하며, 어느 쪽이든 도중에 죽을 수 있습니다. 작업이 사라지거나 중복되면 안 됩니다.
    setup: |
      @repeat 1..3 LPUSH doing job:${i}${rand(10,99)}
      @repeat 4..6 LPUSH jobs job:${i}${rand(10,99)}
    checks:
      - keys: '*'
      - race: |
          local seen, count = {}, 0
          for _, list in ipairs{'jobs', 'doing'} do
            for _, job in ipairs(redis.call('LRANGE', list, 0, -1)) do
              if seen[job] then return job .. ' × 2' end
              seen[job], count = true, count + 1
            end
          end
          return count == 6 or 'LLEN jobs + LLEN doing = ' .. count .. ' ≠ 6'
        crash: true
    hints:
      - en: Between a pop and a push, the job is in neither list. Do both in one command.
        ko: 팝과 푸시 사이에는 작업이 어느 리스트에도 없습니다. 둘을 명령 하나로 하세요.
      - en: '`LMOVE` takes the source, the destination, the end to take from, and the end to put at. This time both ends are the same.'
        ko: '`LMOVE`의 인자는 원본, 대상, 꺼낼 쪽, 넣을 쪽입니다. 이번에는 꺼낼 쪽과 넣을 쪽이 같습니다.'
    solution: LMOVE doing jobs RIGHT RIGHT
    right:
      - EVAL "redis.call('RPUSH', KEYS[2], redis.call('RPOP', KEYS[1]))" 2 doing jobs
    wrong:
      - |
        @let job = RPOP doing
        RPUSH jobs ${job}
      - |
        @let job = LINDEX doing -1
        RPUSH jobs ${job}
        RPOP doing
      - LMOVE doing jobs RIGHT LEFT
