"""Tasks that a worker can import."""

import os
import sys
import time

from tumbledown.core.processes import ProcessPool, is_asked_to_stop, report_progress


def loaded_modules():
    return set(sys.modules)


def count_until_stopped():
    count = 0
    while not is_asked_to_stop():
        count += 1
        report_progress(count)
        time.sleep(0.01)
    return count


def sleep_with_a_worker(report=report_progress):
    with ProcessPool(1) as pool:
        worker = pool.submit(os.getpid).result()
        sleeping = pool.submit(time.sleep, 3600)
        report((os.getpid(), worker))
        sleeping.result()
