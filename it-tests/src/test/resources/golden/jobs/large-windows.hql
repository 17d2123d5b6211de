create table digits as select pos d from (select posexplode(split(space(799), ' '))) p;
create table big as
select a.d * 800 + b.d id, if(b.d % 2 = 0, 'even', null) side, (a.d * 7 + b.d) % 1000 score from digits a cross join digits b;

-- Totals over huge partitions are joined to the rows, which never pass through one reducer.
-- only: window|join|aggregate
explain select id, count(*) over (partition by side), max(id) over () from big;
-->       partial aggregate by side: count(*) AS count_state
-->       final aggregate by side: count(count_state) as count
-->       partial aggregate by side
-->       final aggregate by side
-->       inner join with broadcast 2 on side
-->       partial aggregate over all rows: max(value) AS max_state
-->       final aggregate over all rows: max(max_state) as max
-->     inner join with broadcast 1 on side
-->     inner join with broadcast 3
select side, min(share), max(share), min(top), count(*)
from (select side, count(*) over (partition by side) share, max(id) over () top from big) w group by side;
--> even	320000	320000	639999	320000
--> NULL	320000	320000	639999	320000

-- Where only the first ranks are wanted, each map task drops its other rows before the shuffle.
-- only: window|filter|send
explain select id from (select id, rank() over (partition by side order by score desc) place from big) w where place <= 3;
-->     window partitioned by side ordered by score DESC: rank() RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW AS rank
-->     filter rank <= 3
-->     send to the shuffle with key side, score DESC and columns id, side, score
-->     window partitioned by side ordered by score DESC: rank() RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW AS rank
-->     filter rank <= 3
select side, place, dense, count(*)
from (select side, rank() over w place, dense_rank() over w dense from big window w as (partition by side order by score desc)) w
where dense < 3 group by side, place, dense;
--> even	1	1	314
--> even	315	2	314
--> NULL	1	1	314
--> NULL	315	2	315
select id from big qualify row_number() over (order by score desc, id) = 2;
--> 24789

-- The optimizer and the early ranking change nothing.
set skep.optimizer=false;
select side, place, dense, count(*)
from (select side, rank() over w place, dense_rank() over w dense from big window w as (partition by side order by score desc)) w
where dense + 0 < 3 group by side, place, dense;
--> even	1	1	314
--> even	315	2	314
--> NULL	1	1	314
--> NULL	315	2	315
select id from big order by score desc, id limit 1, 1;
--> 24789
