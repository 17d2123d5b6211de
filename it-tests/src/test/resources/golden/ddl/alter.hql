create table stock (item string, amount smallint) partitioned by (shop int);
insert into stock partition (shop=1) values ('wax', 3);

alter table stock change amount total bigint comment 'in jars';
alter table stock add columns (note string) cascade;
describe stock partition (shop=1);
select * from stock;

-- The files stay as they are, so a column's type must still read them.
alter table stock change item item int;
alter table stock change note note string first;
alter table stock replace columns (item string, total double);
alter table stock drop column item;
alter table stock add columns (total int);
alter table stock change totl total double;
alter table stock change shop store int;
set hive.metastore.disallow.incompatible.col.type.changes=false;
alter table stock change total total int after item cascade;
select * from stock;

-- A partition keeps the format that it was written in.
alter table stock set serdeproperties ('field.delim'=',');
insert into stock partition (shop=2) values ('honey', 7);
select * from stock;
alter table stock partition (shop=2) set serdeproperties ('field.delim'='n');
select item from stock where shop = 2;

alter table stock set tblproperties ('EXTERNAL'='TRUE', 'note'='kept');
truncate table stock;
alter table stock unset tblproperties ('EXTERNAL');
show tblproperties stock;
truncate table stock partition (shop=2);

alter table stock clustered by (item) into 2 buckets;
alter table stock into 8 buckets;
alter table stock change item product string;
-- only: Bucket
describe formatted stock;
alter table stock not clustered;
alter table stock touch;
alter table stock partition (shop=1) concatenate;
alter table stock partition (shop=9) concatenate;
alter table stock partition column (shop string);

create database depot;
alter table stock rename to depot.goods;
select product, total, length(shop) from depot.goods;
