keyglass: 1
id: eviction
title:
  en: When the cache is full
  ko: 캐시가 가득 차면
text:
  en: '`maxmemory` limits how much Redis may use, and `maxmemory-policy` says what happens at the limit. Memory is modelled here. An empty server counts as 700,000 bytes, so a limit just above that fills up with a few dozen keys.'
  ko: '`maxmemory`는 Redis가 쓸 수 있는 메모리의 한도이고, `maxmemory-policy`는 한도에 닿았을 때 할 일을 정합니다. 여기서 메모리는 모델 값입니다. 빈 서버를 700,000바이트로 치므로, 한도를 그보다 조금만 높게 잡으면 키 몇십 개로 가득 찹니다.'
steps:
  - text:
      en: Set a limit, leave the policy alone, and cache more pages than fit. Then ask whether the first one is still there.
      ko: 정책은 그대로 두고 한도만 정한 뒤, 들어갈 수 있는 것보다 많은 페이지를 캐시해 봅시다. 첫 페이지는 아직 남아 있을까요?
    run: |
      CONFIG SET maxmemory 702000
      @show page:1 eviction
      @repeat 1..50 SET page:${i} html
      EXISTS page:1
    predict:
      - 0
      - 1
    after:
      en: It is. The default policy is `noeviction`, so Redis kept the first {{33|DBSIZE}} pages and refused the rest with `OOM`. Reads and deletes still work. That suits data that you can’t lose, but not a cache.
      ko: 남아 있습니다. 기본 정책은 `noeviction`이라서 Redis는 처음 {{33|DBSIZE}}개만 받고 나머지는 `OOM` 오류로 거절했습니다. 읽기와 삭제는 여전히 됩니다. 잃으면 안 되는 데이터에는 맞지만 캐시에는 맞지 않습니다.
  - text:
      en: Each key records the second at which it was last used. Let a minute pass, read the first ten pages, and let ten more seconds pass.
      ko: 키마다 마지막으로 쓰인 시각이 초 단위로 기록됩니다. 1분을 기다렸다가 처음 열 페이지를 읽고, 10초를 더 기다립니다.
    run: |
      @wait 1m
      @repeat 1..10 GET page:${i}
      @wait 10s
      OBJECT IDLETIME page:20
    after:
      en: '`page:20` has been idle for {{70|reply}} seconds, and `page:1` for only {{10|OBJECT IDLETIME page:1}}. Asking this does not count as a use.'
      ko: '`page:20`은 {{70|reply}}초 동안, `page:1`은 {{10|OBJECT IDLETIME page:1}}초 동안 쓰이지 않았습니다. 이렇게 묻는 것은 사용으로 치지 않습니다.'
  - text:
      en: '`allkeys-lru` evicts the least recently used key, or nearly. Redis looks at five keys, adds them to a pool of the 16 idlest that it has seen, and takes the idlest of the pool. Press play under the picture (on a phone, in its own tab) to watch it make room.'
      ko: '`allkeys-lru`는 가장 오래 쓰이지 않은 키를, 정확히는 그에 가까운 키를 내보냅니다. Redis는 키 다섯 개를 뽑아 보고, 지금까지 본 것 중 가장 오래 쉰 16개를 모아 둔 풀에 넣은 뒤, 풀에서 가장 오래 쉰 키를 고릅니다. 그림 아래의 재생 버튼(휴대폰에서는 그림 탭에 있습니다)을 눌러 자리를 비우는 과정을 보세요.'
    run: |
      CONFIG SET maxmemory-policy allkeys-lru
      @repeat 51..60 SET page:${i} html
      EXISTS page:1 page:2 page:3 page:4 page:5 page:6 page:7 page:8 page:9 page:10
    after:
      en: Every write was accepted, and all {{10|reply}} of the pages that were read are still there. Notice that it was `EXISTS` that evicted. Redis checks its memory before each command, so the last `SET` went over the limit and the next command paid.
      ko: 쓰기는 모두 받아들여졌고, 읽었던 페이지 {{10|reply}}개도 모두 남았습니다. 키를 내보낸 명령이 `EXISTS`라는 점을 눈여겨보세요. Redis는 명령을 실행하기 전에 메모리를 확인하므로, 마지막 `SET`이 한도를 넘기고 그 대가는 다음 명령이 치렀습니다.
  - text:
      en: 'A crawler that reads everything once makes every key look fresh. `allkeys-lfu` goes by how often a key is used instead. A key starts at a frequency of 5. What is it after 1,000 reads?'
      ko: 모든 키를 한 번씩 읽는 크롤러가 지나가면 어느 키나 방금 쓴 것처럼 보입니다. `allkeys-lfu`는 대신 얼마나 자주 쓰이는지를 봅니다. 키의 빈도는 5에서 시작합니다. 1,000번 읽고 나면 얼마일까요?
    run: |
      CONFIG SET maxmemory-policy allkeys-lfu
      SET home html
      @repeat 1..1000 GET home
      OBJECT FREQ home
    predict:
      - 19
      - 255
      - 1005
    after:
      en: Only {{19|reply}}. The counter has eight bits, so it counts by chance, and the higher it is, the less likely a use is to raise it. It also falls by one for each idle minute, so that old favourites can leave.
      ko: 겨우 {{19|reply}}입니다. 카운터가 8비트뿐이라 확률로 세며, 값이 클수록 오를 확률이 낮아집니다. 또 쓰이지 않는 동안 1분에 1씩 줄어들어서, 한때 인기 있던 키도 결국 물러납니다.
  - text:
      en: The `volatile` policies take only keys that have a TTL. Start afresh with five sessions that have one, and then store orders that don’t. How many sessions are left?
      ko: '`volatile` 정책들은 TTL이 있는 키만 내보냅니다. 모두 비우고 TTL이 있는 세션 다섯 개를 만든 다음, TTL이 없는 주문을 계속 저장합니다. 세션은 몇 개 남을까요?'
    run: |
      FLUSHALL
      CONFIG SET maxmemory-policy volatile-lru
      @repeat 1..5 SET session:${i} token EX 3600
      @repeat 1..50 SET order:${i} paid
      EXISTS session:1 session:2 session:3 session:4 session:5
    predict:
      - 0
      - 1
      - 5
    after:
      en: '{{0|reply}}, though they had an hour to live. After that there was nothing left to take, and writes were refused as under `noeviction`. To compare the policies on a real workload, open **Labs → Hit rate by policy**.'
      ko: 수명이 한 시간이나 남았는데도 {{0|reply}}개입니다. 그 뒤로는 내보낼 키가 없어서 `noeviction`일 때처럼 쓰기가 거절되었습니다. 실제 워크로드로 정책을 비교하려면 **실험실 → 정책별 적중률**을 열어 보세요.
exercises:
  - id: make-room
    title:
      en: Turn a full server into a cache
      ko: 가득 찬 서버를 캐시로 바꾸기
    task:
      en: The server is full of pages with no TTL, and refuses writes. Without deleting anything yourself or changing the limit, make it drop unused pages for new ones from now on, and store `html` at `page:${new}`.
      ko: 서버가 TTL 없는 페이지로 가득 차서 쓰기를 거절합니다. 직접 키를 지우거나 한도를 바꾸지 말고, 앞으로는 안 쓰는 페이지를 내보내고 새 페이지를 받게 한 뒤 `page:${new}`에 `html`을 저장하세요.
    setup: |
      @repeat 1..1 SET pick ${rand(100,999)}
      @let new = GETDEL pick
      @repeat 1..60 SET page:${i} html
      @wait 5m
      @repeat 1..5 MGET page:1 page:2 page:3 page:4 page:5
      CONFIG SET maxmemory 703000
    allow: [CONFIG SET]
    checks:
      - forbid: [DEL, UNLINK, GETDEL, FLUSHALL, FLUSHDB]
      - probe: |
          CONFIG GET maxmemory
        about:
          en: The limit
          ko: 메모리 한도
      - probe: |
          GET page:${new}
        about:
          en: The new page
          ko: 새 페이지의 값
      - probe: |
          @repeat 1..5 SET later:${i} html
        about:
          en: The reply to a later write
          ko: 이후의 쓰기에 대한 응답
      - probe: |
          EXISTS page:1 page:2 page:3 page:4 page:5
        about:
          en: How many of the five pages in use are left
          ko: 쓰이고 있는 페이지 다섯 개 중 남은 수
    hints:
      - en: A `volatile` policy would find nothing to take.
        ko: '`volatile` 정책으로는 내보낼 키를 찾지 못합니다.'
      - en: Use `CONFIG SET maxmemory-policy` with an `allkeys` policy, and then `SET`.
        ko: '`CONFIG SET maxmemory-policy`로 `allkeys` 정책을 고른 다음 `SET` 하세요.'
    solution: |
      CONFIG SET maxmemory-policy allkeys-lru
      SET page:${new} html
    right:
      - |
        CONFIG SET maxmemory-policy allkeys-lfu
        SET page:${new} html
    wrong:
      - |
        CONFIG SET maxmemory-policy volatile-lru
        SET page:${new} html
      - |
        CONFIG SET maxmemory 0
        SET page:${new} html
      - |
        CONFIG SET maxmemory-policy allkeys-random
        SET page:${new} html
  - id: keep-orders
    title:
      en: Lose pages, never orders
      ko: 페이지는 잃어도 주문은 지키기
    task:
      en: One server holds `order:1` to `order:10`, which must never be lost, and cached pages, which have TTLs. Someone gave `order:${slip}` a TTL too. A flood of pages is coming. Make sure that no write is refused, and that every order survives, with the limit as it is.
      ko: 한 서버에 절대 잃으면 안 되는 `order:1`~`order:10`과 TTL이 있는 캐시 페이지가 함께 들어 있습니다. 그런데 누군가 `order:${slip}`에도 TTL을 걸었습니다. 곧 페이지가 쏟아져 들어옵니다. 한도는 그대로 두고, 페이지는 모두 받으면서 주문은 하나도 잃지 않게 하세요.
    setup: |
      @repeat 1..1 SET pick ${rand(1,10)}
      @let slip = GETDEL pick
      @repeat 1..10 SET order:${i} paid
      EXPIRE order:${slip} 600
      @wait 1m
      @repeat 1..10 SET page:${i} html EX 3600
      CONFIG SET maxmemory 703000
    allow: [CONFIG SET]
    checks:
      - keys: order:*
      - ttl: order:*
      - probe: |
          CONFIG GET maxmemory
        about:
          en: The limit
          ko: 메모리 한도
      - probe: |
          @repeat 1..200 SET flood:${i} html EX 3600
          SET flood:last html EX 3600
        last: true
        about:
          en: The reply to the flood’s last write
          ko: 쏟아진 페이지 중 마지막 쓰기의 응답
      - probe: |
          @repeat 1..200 SET flood:${i} html EX 3600
          @show order:1 eviction
          EXISTS order:1 order:2 order:3 order:4 order:5 order:6 order:7 order:8 order:9 order:10
        last: true
        about:
          en: How many orders survive the flood
          ko: 페이지가 쏟아진 뒤 남은 주문의 수
    hints:
      - en: One family of policies leaves keys with no TTL alone.
        ko: TTL이 없는 키는 건드리지 않는 정책들이 있습니다.
      - en: Choose a `volatile` policy, and take the order’s TTL off with `PERSIST`.
        ko: '`volatile` 정책을 고르고, `PERSIST`로 주문의 TTL을 없애세요.'
    solution: |
      PERSIST order:${slip}
      CONFIG SET maxmemory-policy volatile-lru
    right:
      - |
        CONFIG SET maxmemory-policy volatile-ttl
        PERSIST order:${slip}
    wrong:
      - CONFIG SET maxmemory-policy volatile-lru
      - PERSIST order:${slip}
      - |
        PERSIST order:${slip}
        CONFIG SET maxmemory-policy allkeys-lru
      - |
        CONFIG SET maxmemory-policy volatile-lru
        SET order:${slip} x
  - id: outlast-crawler
    title:
      en: Outlast a crawler
      ko: 크롤러 견디기
    task:
      en: '`hot:1` to `hot:5` are about to be read hundreds of times. Seconds later, a crawler will cache 300 pages that nobody reads again. No key has a TTL. Choose a policy under which no write is refused and the five hot keys survive, with the limit as it is.'
      ko: 곧 `hot:1`~`hot:5`가 수백 번 읽힙니다. 몇 초 뒤에는 크롤러가 아무도 다시 읽지 않을 페이지 300개를 캐시합니다. TTL이 있는 키는 없습니다. 한도는 그대로 두고, 페이지를 모두 받으면서도 인기 키 다섯 개가 살아남는 정책을 고르세요.
    setup: |
      @repeat 1..5 SET hot:${i} html
      CONFIG SET maxmemory 703000
    allow: [CONFIG SET]
    checks:
      - probe: |
          CONFIG GET maxmemory
        about:
          en: The limit
          ko: 메모리 한도
      - probe: |
          @repeat 1..300 GET hot:${rand(1,5)}
          @wait 5s
          @repeat 1..300 SET crawled:${i} html
          SET crawled:last html
        last: true
        about:
          en: The reply to the crawler’s last write
          ko: 크롤러의 마지막 쓰기에 대한 응답
      - probe: |
          @repeat 1..300 GET hot:${rand(1,5)}
          @wait 5s
          @repeat 1..300 SET crawled:${i} html
          @show hot:1 eviction
          EXISTS hot:1 hot:2 hot:3 hot:4 hot:5
        last: true
        about:
          en: How many hot keys survive the crawler
          ko: 크롤러가 지나간 뒤 남은 인기 키의 수
    hints:
      - en: By the time the crawler comes, the hot keys are the least recently used of all.
        ko: 크롤러가 올 때쯤이면 인기 키들이 오히려 가장 오래 쓰이지 않은 키가 됩니다.
      - en: Go by frequency, among all keys.
        ko: 모든 키를 대상으로, 빈도를 기준으로 삼으세요.
    solution: CONFIG SET maxmemory-policy allkeys-lfu
    wrong:
      - CONFIG SET maxmemory-policy allkeys-lru
      - CONFIG SET maxmemory-policy allkeys-random
      - CONFIG SET maxmemory-policy volatile-lfu
