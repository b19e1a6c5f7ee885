keyglass: 1
id: geo-index
title:
  en: Finding what is near
  ko: 가까운 곳 찾기
text:
  en: A place has two coordinates, but an index sorts by one number. Redis weaves the two into one, so that “near me” turns into a few range queries.
  ko: 장소의 좌표는 둘인데 인덱스는 수 하나로만 정렬합니다. Redis는 두 좌표를 하나로 엮어서 “내 주변”을 범위 질의 몇 개로 바꿉니다.
steps:
  - text:
      en: '`GEOADD` takes a longitude, a latitude and a member. Here are some shops in Gangnam, Seoul. What type is the key?'
      ko: '`GEOADD`는 경도, 위도, 멤버를 받습니다. 서울 강남의 매장 몇 곳을 넣습니다. 이 키의 자료형은 무엇일까요?'
    run: |
      GEOADD stores 127.0276 37.4979 store:1 127.0290 37.4985 store:2
      GEOADD stores 127.0364 37.5006 store:3 127.0490 37.5045 store:4
      @show stores geohash
      TYPE stores
    predict:
      - geo
      - hash
      - zset
    after:
      en: 'It is a `{{zset|reply}}`, a plain sorted set. The first shop’s score, {{4077553489665188|ZSCORE stores store:1}}, is its geohash: the bits of its longitude and latitude, taken in turns. So `ZCARD` counts places, and `ZREM` removes one.'
      ko: 평범한 정렬 집합, `{{zset|reply}}`입니다. 첫 매장의 점수 {{4077553489665188|ZSCORE stores store:1}}, 이것이 경도와 위도의 비트를 번갈아 섞은 지오해시입니다. 그래서 장소를 셀 때는 `ZCARD`를, 지울 때는 `ZREM`을 씁니다.
  - text:
      en: Map apps usually show the latitude first. What happens if you copy a place in that order?
      ko: 지도 앱은 보통 위도를 먼저 보여 줍니다. 그 순서대로 옮겨 적으면 어떻게 될까요?
    run: |
      GEOADD stores 37.5045 127.0251 store:5
    predict:
      - '1'
      - '0'
      - ERR
    after:
      en: 'You get an `{{ERR|reply}}`, because no latitude is that large. That was luck: with the coordinates of Paris swapped, Redis would put the shop in the Indian Ocean without a word.'
      ko: 그렇게 큰 위도는 없으므로 `{{ERR|reply}}` 오류가 납니다. 운이 좋았던 것입니다. 파리의 좌표를 바꿔 넣었다면 Redis는 아무 말 없이 매장을 인도양에 놓았을 것입니다.
  - text:
      en: '`GEOSEARCH` takes a centre and a radius. `ASC` puts the nearest first; without it, don’t count on any order. Look at the cells on the map.'
      ko: '`GEOSEARCH`는 중심과 반경을 받습니다. `ASC`를 주면 가까운 곳부터 나오고, 없으면 순서를 믿을 수 없습니다. 지도의 셀을 보세요.'
    run: |
      GEOSEARCH stores FROMLONLAT 127.03 37.50 BYRADIUS 1 km ASC
    after:
      en: It found `{{store:2, store:1, store:3|reply}}`. Each cell is one range of scores. Redis reads the centre’s cell and its neighbours, since a near place may lie across a border, and then measures the distance to each place in them.
      ko: 결과는 `{{store:2, store:1, store:3|reply}}`입니다. 셀 하나가 점수 범위 하나입니다. 가까운 곳이 경계 너머에 있을 수 있으므로 Redis는 중심의 셀과 이웃 셀을 읽은 다음, 그 안의 장소마다 거리를 잽니다.
  - text:
      en: '`FROMMEMBER` searches around a stored place, and `COUNT` keeps only the nearest few.'
      ko: '`FROMMEMBER`는 저장된 장소를 중심으로 찾고, `COUNT`는 가장 가까운 몇 곳만 남깁니다.'
    run: |
      GEOSEARCH stores FROMMEMBER store:1 BYRADIUS 2000 m ASC COUNT 2 WITHDIST
    after:
      en: The nearest is the shop itself. The next is {{140.3277|GEODIST stores store:1 store:2}} metres away, as the crow flies.
      ko: 가장 가까운 곳은 그 매장 자신입니다. 그다음 매장은 직선거리로 {{140.3277|GEODIST stores store:1 store:2}}미터 떨어져 있습니다.
  - text:
      en: 'Which of the near shops are open? `GEOSEARCHSTORE` with `STOREDIST` saves a search with distances as scores. Then use the trick from the lesson on ranges and filters: intersect it with a set of weight 0.'
      ko: 가까운 매장 가운데 영업 중인 곳은 어디일까요? `GEOSEARCHSTORE`에 `STOREDIST`를 주면 거리를 점수로 해서 검색 결과를 저장합니다. 그다음은 앞에서 배운 대로 가중치 0인 집합과의 교집합을 구하면 됩니다.
    run: |
      SADD open store:1 store:3 store:4
      GEOSEARCHSTORE near stores FROMLONLAT 127.03 37.50 BYRADIUS 1 km STOREDIST
      @show near plan
      ZINTER 2 near open WEIGHTS 1 0
    after:
      en: 'Near and open, nearest first: `{{store:1, store:3|reply}}`.'
      ko: 가깝고 영업 중인 곳은 가까운 순으로 `{{store:1, store:3|reply}}`입니다.
exercises:
  - id: relocate
    title:
      en: One opens, one closes
      ko: 개점과 폐점
    task:
      en: In the geo index `stores`, add `store:new` at latitude `${lat}` and longitude `${lon}`, and remove `store:3`.
      ko: '`stores` 위치 인덱스에 위도 `${lat}`, 경도 `${lon}` 위치의 `store:new`를 추가하고 `store:3`은 지우세요.'
    setup: |
      @repeat 1..5 GEOADD stores 2.3${rand(100,999)} 48.8${rand(100,999)} store:${i}
      @repeat 1..1 SET pick 48.8${rand(100,999)}
      @let lat = GETDEL pick
      @repeat 1..1 SET pick 2.3${rand(100,999)}
      @let lon = GETDEL pick
    checks:
      - probe: |
          GEOPOS stores store:new
        about:
          en: The longitude and then the latitude of store:new
          ko: store:new의 경도와 위도
      - keys: '*'
    hints:
      - en: '`GEOADD` wants the longitude first.'
        ko: '`GEOADD`는 경도를 먼저 받습니다.'
      - en: There is no `GEODEL`. The index is a sorted set.
        ko: '`GEODEL`은 없습니다. 이 인덱스는 정렬 집합입니다.'
    solution: |
      GEOADD stores ${lon} ${lat} store:new
      ZREM stores store:3
    right:
      - |
        GEOADD fresh ${lon} ${lat} store:new
        ZUNIONSTORE stores 2 stores fresh
        DEL fresh
        ZREM stores store:3
    wrong:
      - |
        GEOADD stores ${lat} ${lon} store:new
        ZREM stores store:3
  - id: nearest
    title:
      en: The three nearest
      ko: 가장 가까운 세 곳
    task:
      en: You are at longitude 127.05 and latitude 37.55. List the three nearest members of `stores` within 5 km, nearest first, names only.
      ko: 지금 위치는 경도 127.05, 위도 37.55입니다. `stores`에서 5 km 안의 가장 가까운 세 곳을 가까운 순으로, 이름만 나열하세요.
    setup: |
      @repeat 1..40 GEOADD stores 127.0${rand(100,999)} 37.5${rand(100,999)} store:${i}
    checks:
      - reply: exact
    hints:
      - en: Use `GEOSEARCH` with `FROMLONLAT` and `BYRADIUS`.
        ko: '`GEOSEARCH`에 `FROMLONLAT`과 `BYRADIUS`를 쓰세요.'
      - en: End with `ASC COUNT 3`.
        ko: 끝에 `ASC COUNT 3`을 붙이세요.
    solution: GEOSEARCH stores FROMLONLAT 127.05 37.55 BYRADIUS 5 km ASC COUNT 3
    right:
      - |
        GEOSEARCHSTORE near stores FROMLONLAT 127.05 37.55 BYRADIUS 5000 m STOREDIST
        ZRANGE near 0 2
    wrong:
      - GEOSEARCH stores FROMLONLAT 127.05 37.55 BYRADIUS 5 km COUNT 3 ANY
      - GEOSEARCH stores FROMLONLAT 127.05 37.55 BYRADIUS 5 km ASC
  - id: near-and-open
    title:
      en: Near, and open
      ko: 가깝고 영업 중인 곳
    task:
      en: List the members of `stores` within 3 km of longitude 127.05, latitude 37.55 that are also in the set `open`, nearest first, names only. You may leave temporary keys.
      ko: '`stores`에서 경도 127.05, 위도 37.55로부터 3 km 안에 있으면서 `open` 집합에도 있는 매장을 가까운 순으로, 이름만 나열하세요. 임시 키는 남겨도 됩니다.'
    setup: |
      @repeat 1..60 GEOADD stores 127.0${rand(100,999)} 37.5${rand(100,999)} store:${i}
      @repeat 1..40 SADD open store:${rand(1,60)}
    checks:
      - reply: exact
    hints:
      - en: Store the search first, and then intersect it with the set.
        ko: 검색 결과를 먼저 저장한 뒤 집합과의 교집합을 구하세요.
      - en: Without `STOREDIST` the stored scores are geohashes, and their order is not that of distance.
        ko: '`STOREDIST`가 없으면 저장되는 점수는 지오해시여서 거리순이 되지 않습니다.'
    solution: |
      GEOSEARCHSTORE near stores FROMLONLAT 127.05 37.55 BYRADIUS 3 km STOREDIST
      ZINTER 2 near open WEIGHTS 1 0
    right:
      - |
        ZINTERSTORE open_stores 2 stores open WEIGHTS 1 0
        GEOSEARCH open_stores FROMLONLAT 127.05 37.55 BYRADIUS 3 km ASC
    wrong:
      - |
        GEOSEARCHSTORE near stores FROMLONLAT 127.05 37.55 BYRADIUS 3 km ASC
        ZINTER 2 near open WEIGHTS 1 0
