-- Run once after each build. The classes that it loads go into the class-data archive, so it should
-- touch what most scripts do. It ends with a mistake, to load the reporting of one.
set hivevar:least=2;
create database if not exists grove;
use grove;
create table trees (id int, kind string, height decimal(7,2), planted date, tags array<string>)
  row format delimited fields terminated by ',' collection items terminated by '|';
load data local inpath '${system:skep.script.dir}/trees.csv' into table trees;
create external table kinds (kind string, growth double, since bigint) stored as textfile location '/user/grove/kinds';
insert into kinds values ('ash', 0.5, 1990), ('birch', 0.75, 2005);
analyze table trees compute statistics for columns;

select 'ready';
set hive.cli.print.header=true;
select * from trees where id >= ${least} limit 10;
select kind, count(*), sum(id) from trees group by kind;
select t.kind, sum(t.height * (1 - k.growth)), avg(t.height), min(t.planted), max(k.since), count(distinct t.id)
  from trees t join kinds k on t.kind = k.kind
  where t.planted between date '2024-01-01' and '2024-12-31' and t.kind like '%h' and t.id in (1, 2, 3)
  group by t.kind having count(*) > 0 order by 2 desc limit 5;
set skep.join.strategy=shuffle;
with tall as (select * from trees where height > (select avg(height) from trees))
select kind, rank() over (partition by kind order by height desc), sum(height) over (partition by kind)
  from tall where kind in (select kind from kinds)
union all
select t.kind, t.id, null from trees t left join kinds k on t.kind = k.kind;
select upper(tag), concat_ws('-', substr(kind, 1, 2), cast(id as string)), round(height, 1), year(planted),
       case when height > 5 then 'tall' else coalesce(trim(kind), '') end, regexp_extract(kind, '(a.)', 1),
       get_json_object('{"a":1}', '$.a'), date_format(planted, 'yyyy-MM'), current_timestamp
  from trees lateral view explode(tags) each_tag as tag;

create table by_kind (id int, height double) partitioned by (kind string);
insert overwrite table by_kind partition (kind) select id, height, kind from trees;
alter table by_kind drop partition (kind = 'birch');
create table copied as select distinct kind from by_kind;
create view short_trees as select id from trees where height < 5;
insert overwrite directory '/user/grove/export' select * from short_trees;
explain select kind, count(*) from trees group by kind;
show tables;
show partitions by_kind;
describe formatted trees;
dfs -ls /user/grove;
dfs -cat /user/grove/export/*;
!echo trained;
drop table copied;
select hieght from trees;
