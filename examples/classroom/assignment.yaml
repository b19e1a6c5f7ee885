# A sample assignment. To mark its hand-ins:
#   npm run -s grade -- examples/classroom/assignment.yaml examples/classroom/hand-ins
keyglass: 1
id: shop-basics
title: A small shop
text: Four jobs from a shop's back end. Any commands that get the job done will pass.
exercises:
  - id: best-sellers
    title: Best sellers
    task: '`sales` scores each product by units sold. Read the three best sellers, best first.'
    setup: |
      @repeat 1..200 ZADD sales ${rand(1,99999)} product:${i}
    checks:
      - reply: exact
      - keys: '*'
    hints:
      - Ranks count from 0, and from the lowest score unless you say `REV`.
    solution: ZRANGE sales 0 2 REV
    right: [ZREVRANGE sales 0 2]
    wrong: [ZRANGE sales 0 2]

  - id: add-to-cart
    title: Two more apples
    task: Add 2 to the `apple` count in the hash `cart:7`, whatever it is now.
    setup: |
      @repeat 1..1 HSET cart:7 apple ${rand(1,500)} pear ${rand(1,500)}
    checks:
      - keys: cart:7
    solution: HINCRBY cart:7 apple 2
    wrong: [HSET cart:7 apple 2]

  - id: session
    title: A session that ends
    task: Store the user's name, `${user}`, in `session:1`, for 30 minutes. Use one command.
    setup: |
      @repeat 1..1 SET visitor user-${rand(100,999)}
      @let user = GET visitor
    checks:
      - keys: session:1
      - ttl: session:1
      - budget: { commands: 1 }
    solution: SET session:1 ${user} EX 1800
    right: ['SETEX session:1 1800 ${user}']
    wrong: ['SET session:1 ${user}']

  - id: both-tags
    title: On sale and in stock
    points: 2
    task: Store the products that are in both `on-sale` and `in-stock` as the set `offers`.
    setup: |
      @repeat 1..40 SADD on-sale ${rand(1,100)}
      @repeat 1..40 SADD in-stock ${rand(1,100)}
    checks:
      - keys: offers
      - keys: '*'
    solution: SINTERSTORE offers on-sale in-stock
    wrong: [SUNIONSTORE offers on-sale in-stock]
