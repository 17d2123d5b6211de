source ${system:skep.script.dir}/itself.hql;
